"""The grid and the sheet: one widget that shows one level or all, and can be painted on."""
