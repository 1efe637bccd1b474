"""Runs a Python solution that is no program of its own. `advent init` wrote this; edit it freely.

Usage: launch.py FORM INPUT SOURCE [ARGUMENT...]

The forms `script` and `notebook` run SOURCE from top to bottom. Any other calls its function for
each part, and says what that takes: text, lines, numbers or path, or one of them after `parsed-`
if it goes through a function such as `parse` first.

`aocd` is replaced: it hands out INPUT, and its `submit` only prints the answer.
"""
import ast
import contextlib
import inspect
import json
import re
import sys
import types
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FORM, INPUT, SOURCE = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]).resolve()
TEXT = INPUT.read_text(encoding="utf-8")

# Names are compared in lower case and without underscores.
PART = (r"(solve|get|run|do|compute|calculate|answer|solution|day\d+)?(for)?"
        r"((part|p|pt|star|task|puzzle|problem|solve|solution|answer|level)0?({})|({})(part|star)?)"
        r"(solution|answer)?")
PARTS = [PART.format("1|one|a|i", "first|silver"), PART.format("2|two|b|ii", "second|gold")]
BOTH = r"solve|solution|solver|run|main|result|answer|day\d+"
PARSE = r"(parse|read|load|prepare|preprocess|process|get)(the|puzzle)?(input|data|file|lines)|parse|read|load|prepare"


def report(part, answer):
    if answer is not None:
        print(f"Part {part}:", answer, sep="\n" if "\n" in str(answer) else " ")


def replace_aocd():
    data, sent = TEXT.rstrip("\n"), []

    def submit(answer, part=None, *_, **__):
        sent.append(answer)
        report({"a": 1, "1": 1, "b": 2, "2": 2}.get(str(part).lower(), min(len(sent), 2)), answer)

    def numbers(text):
        rows = [[int(it) for it in re.findall(r"-?\d+", line)] for line in text.splitlines()]
        rows = [row for row in rows if row]
        rows = [row[0] for row in rows] if all(len(row) == 1 for row in rows) else rows
        return rows[0] if len(rows) == 1 else rows

    class Puzzle:
        input_data, title, answered_a, answered_b = data, "", False, False
        answer_a = property(lambda _: None, lambda _, answer: submit(answer, 1))
        answer_b = property(lambda _: None, lambda _, answer: submit(answer, 2))
        answers = property(lambda _: None, lambda _, both: [submit(it) for it in both])

        def __init__(self, year=0, day=0, user=None):
            self.year, self.day = int(year), int(day)
            stored = sorted(ROOT.glob(f"inputs/{year}/day{self.day:02}.[ep][xa]*.txt"))
            texts = [path.read_text(encoding="utf-8").rstrip("\n") for path in stored]
            self.examples = [types.SimpleNamespace(input_data=text, answer_a=None, answer_b=None, extra=None)
                             for text in texts]
            self.example_data = texts[0] if texts else ""

    aocd = types.ModuleType("aocd")
    vars(aocd).update(data=data, get_data=lambda *_, **__: data, submit=submit, Puzzle=Puzzle, puzzle=Puzzle(),
                      lines=data.splitlines(), models=aocd, get=aocd, post=aocd, __path__=[],
                      transforms=types.SimpleNamespace(lines=str.splitlines, numbers=numbers))
    aocd.__getattr__ = lambda name: numbers(data) if name == "numbers" else object.__getattribute__(aocd, name)
    sys.modules.update({f"aocd{inside}": aocd for inside in ("", ".models", ".get", ".post")})
    sys.modules["aocd.transforms"] = aocd.transforms


def new_module(name):
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = str(SOURCE)
    if ROOT in SOURCE.parents:
        module.__package__ = ".".join(SOURCE.parent.relative_to(ROOT).parts)
    return vars(module)


def run_source(name):
    names = new_module(name)
    exec(compile(SOURCE.read_bytes(), SOURCE, "exec"), names)
    return names


def run_notebook():
    names = new_module("__main__")
    names["display"] = print
    cells = json.loads(SOURCE.read_bytes())["cells"]
    for number, cell in enumerate((cell for cell in cells if cell["cell_type"] == "code"), 1):
        code = "".join(cell["source"])
        if re.match(r"\s*%%(?!time\b|capture\b)", code):
            continue
        # `%time` runs its statement once, and its value counts. Other magics are left out.
        code = re.sub(r"(?m)^(\s*(?:\w+ *= *)?)%time +", r"\1", code)
        code = re.sub(r"(?m)^([ \t]*)(%%?[a-z]|![\w.]).*", r"\1pass", code)
        tree, name = ast.parse(code), f"cell {number}"
        is_shown = tree.body and isinstance(tree.body[-1], ast.Expr) and not code.rstrip().endswith(";")
        last = tree.body.pop().value if is_shown else None
        exec(compile(tree, name, "exec"), names)
        value = last and eval(compile(ast.Expression(last), name, "eval"), names)
        if value is not None:
            print(value)


def find(names, pattern):
    fits = (value for name, value in names.items() if re.fullmatch(pattern, name.lower().replace("_", "")))
    return next((value for value in fits if callable(value) and not inspect.isclass(value)), None)


def call(function, value, **more):
    """Passes `value` if the function takes anything, and spreads it if that takes several."""
    taken = [it for it in inspect.signature(function).parameters.values()
             if it.kind < it.VAR_POSITIONAL and it.name not in more]
    if sum(it.default is it.empty for it in taken) > 1:
        return function(*value(), **more)
    return function(value(), **more) if taken else function(**more)


def plain():
    return {"text": lambda: TEXT, "lines": TEXT.splitlines, "path": lambda: str(INPUT),
            "numbers": lambda: [int(it) for it in re.findall(r"-?\d+", TEXT)]}[FORM.split("-")[-1]]()


def call_parts():
    with contextlib.redirect_stdout(sys.stderr):
        module = run_source(SOURCE.stem)
    classes = [it for it in module.values() if inspect.isclass(it) and it.__module__ == SOURCE.stem]

    def members(owner):
        return dict(inspect.getmembers(owner, inspect.isroutine))

    def given(names):
        parse = FORM.startswith("parsed") and find(names, PARSE)
        return (lambda: call(parse, plain)) if parse else plain

    def lookup(pattern):
        return find(module, pattern) or next(filter(None, (find(members(it), pattern) for it in classes)), None)

    def solve(pattern, **more):
        """Each part gets a fresh input and a fresh object, since the other may have changed its own."""
        if find(module, pattern):
            return call(find(module, pattern), given(module), **more)
        owner = next(it for it in classes if find(members(it), pattern))
        made = call(owner, given(module))
        methods = {name: getattr(made, name) for name in members(owner)}
        return call(find(methods, pattern), given({**module, **methods}), **more)

    if any(map(lookup, PARTS)):
        for part, pattern in enumerate(PARTS, 1):
            report(part, solve(pattern) if lookup(pattern) else None)
    elif not lookup(BOTH):
        sys.exit("it has no function such as part1")
    elif switch := next((it for it in inspect.signature(lookup(BOTH)).parameters if "part" in it), None):
        # As in `solve(text, part)` and `solve(text, is_part2)`.
        values = (False, True) if re.search("2|two", switch) else (True, False) if re.search("1|one", switch) else (1, 2)
        for part, value in enumerate(values, 1):
            report(part, solve(BOTH, **{switch: value}))
    elif isinstance(answers := solve(BOTH), (tuple, list, types.GeneratorType)):
        for part, answer in zip((1, 2), answers):
            report(part, answer)
    elif answers is not None:
        print(answers)


sys.argv = sys.argv[3:]
sys.path[:1] = [str(SOURCE.parent), str(ROOT)]
replace_aocd()
{"script": lambda: run_source("__main__"), "notebook": run_notebook}.get(FORM, call_parts)()
