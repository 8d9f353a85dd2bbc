"""DANCE's board: a stage, four gauges a dancer, and six buttons."""
