"""The state of one device: its table, drafts and open page. Nothing here draws."""
