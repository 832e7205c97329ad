from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
PUZZLE = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
SOLUTION = "874592136369871254215364798426937581938145627157286943642753819781429365593618472"
NONE = "9" + PUZZLE[1:]
SEVERAL = "." + PUZZLE[1:]
EMPTY = "." * 81
KILLER = (CHECKOUT / "examples/killer.json").read_text()


def digits(line):
    return [int(cell) for cell in line.replace(".", "0")]


def rows(cells, width=9):
    return [cells[i : i + width] for i in range(0, len(cells), width)]
