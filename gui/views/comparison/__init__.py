"""The window that plays a wrong search beside the true one."""
