"""The picture of a wrong search beside the true one."""
