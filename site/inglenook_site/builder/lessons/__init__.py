"""Add the lessons: JupyterLite, its Python and the notebooks. Play needs none of it."""
