"""The hints for a failing program. Each states what its runs showed; `explain` gathers them."""
