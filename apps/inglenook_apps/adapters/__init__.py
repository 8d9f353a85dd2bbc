"""Any game as a PettingZoo environment or an OpenSpiel game. The site leaves this package out."""
