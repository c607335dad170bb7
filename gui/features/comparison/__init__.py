"""A wrong search, played beside the true one."""
