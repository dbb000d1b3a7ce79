"""Problems: the model, its types, and its files."""
