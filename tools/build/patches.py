# This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of
# the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.
"""Edits to shipped libraries, which spare a start some imports and a tap some work.

Pyodide imports all of asyncio to turn promises into futures, and with it sockets, TLS, subprocesses
and logging; and it imports zipfile, shutil and tempfile to install packages. Several modules import
inspect, and with it a disassembler and a tokenizer, for one small test. originals.py holds each
file that is named here to its hash.
"""

from __future__ import annotations

import re

from tools.build.cache import BuildError

REPLACED = {
    # Futures and tasks only.
    "asyncio/__init__.py": """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .tasks import *
from .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
from .events import _set_event_loop_policy as set_event_loop_policy
run = None
""",
    # A snapshot counts on this module's reference to loadedPackages.
    "pyodide/_package_loader.py": """
from pyodide_js import loadedPackages
class Nowhere:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = Nowhere()
def init_loaded_packages(): pass
""",
    # This computes a signature for the help() of every method of JsProxy.
    "_pyodide/docstring.py": """
def get_cmeth_docstring(func): return ""
""",
    # Calls into JavaScript all have the default signature: any arguments, converted as usual.
    "_pyodide/jsbind.py": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default
no_default = object()
def _default_sig(*args, **kwargs): pass
default_signature = JsFuncSignature(
    _default_sig, False, 0, (), (), py2js_default, (), (), (), py2js_default,
    js2py_default_call_result,
)
""",
    # By now Pyodide's C has had the stand-in, and an import of inspect may find the real one.
    "pyodide/code.py": """
import sys
from _pyodide._base import eval_code, eval_code_async, find_imports
del sys.modules["inspect"]
""",
    # The only dataclasses of a start. Screens pass their context as an argument.
    "htpy/_contexts.py": "Context = ContextConsumer = ContextProvider = None",
}

# For every node, htpy runs an import statement, checks a Protocol, builds a Markup and nests two
# generators. The usual kinds of node and attribute get a short cut to the same output.
USUAL_NODES = """
def _write(x, add):
    kind = type(x)
    if kind is str:
        add(_escape(x))
    elif kind is markupsafe.Markup:
        add(x)
    elif kind is list or kind is tuple:
        for child in x:
            if child is not None and child is not False:
                _write(child, add)
    elif kind.__name__ == "Element":
        add(f"<{x._name}{x._attrs}>")
        _write(x._children, add)
        add(f"</{x._name}>")
    elif kind.__name__ == "Fragment":
        _write(x._node, add)
    elif kind.__name__ == "generator":
        _write(list(x), add)
    elif x is not None and kind is not bool:
        add("".join(iter_chunks_node(x, None)))
def chunks_as_markup(renderable):
    chunks = []
    _write(renderable, chunks.append)
    return str.__new__(markupsafe.Markup, "".join(chunks))
"""
USUAL_ATTRIBUTES = """
from functools import lru_cache
id_class_names_from_css_str = lru_cache(512)(id_class_names_from_css_str)
_escape_name = lru_cache(128)(_escape)
_unusual = attrs_string
def attrs_string(attrs):
    result = ""
    for key, value in attrs.items():
        if type(value) is str and value:
            result += f' {_escape_name(key)}="{_escape(value)}"'
        elif value is not None and value is not False:
            result += _unusual({key: value})
    return result
"""
PLAIN_ESCAPE = (
    r"^import markupsafe\n",
    r"\g<0>from markupsafe._native import _escape_inner as _escape\n",
)

# All that Pyodide's C takes from inspect. 0x80 is CO_COROUTINE.
STAND_IN_FOR_INSPECT = """
import sys
sys.modules["inspect"] = type(sys)("inspect")
sys.modules["inspect"].iscoroutinefunction = lambda function: (
    hasattr(function, "__code__") and bool(function.__code__.co_flags & 0x80)
)
"""
# Each named tuple compiles its constructor. Those of one length differ only in their names.
SHARED_CONSTRUCTORS = """
_constructors = {}
def _constructor(code, namespace, names):
    if len(names) not in _constructors:
        _constructors[len(names)] = eval(code, namespace).__code__
    renamed = _constructors[len(names)].replace(co_varnames=("_cls", *names))
    return type(_constructor)(renamed, namespace)
"""
NO_INSPECT = (r"^import inspect\n", "")
AWAITABLE = (r"inspect\.isawaitable\((\w+)\)", r"hasattr(\1, '__await__')")

EDITS = {
    "_pyodide/__init__.py": [(r"^__all__ = ", STAND_IN_FOR_INSPECT + r"\g<0>")],
    "_pyodide/_base.py": [
        (r"^import tokenize\n", ""),
        (r"and should_quiet\(source\)", "and source.rstrip().endswith(';')"),
    ],
    "_py_warnings.py": [
        (r"^ +import inspect\n", ""),
        (r"inspect\.iscoroutinefunction\(arg\)", "False"),
    ],
    "collections/__init__.py": [
        (r"= eval\(code, namespace\)$", "= _constructor(code, namespace, field_names)"),
        (r"^def namedtuple", SHARED_CONSTRUCTORS + r"\g<0>"),
    ],
    "typing.py": [(r"from inspect import getattr_static", "getattr_static = getattr")],
    "pyodide/webloop.py": [NO_INSPECT, AWAITABLE],
    "asyncio/coroutines.py": [NO_INSPECT, (r"inspect\.iscoroutinefunction\(func\) or", "")],
    "asyncio/format_helpers.py": [
        NO_INSPECT,
        (r"^    func = inspect\.unwrap\(func\)\n", ""),
        (r"inspect\.isfunction\(func\)", "hasattr(func, '__code__')"),
    ],
    "asyncio/events.py": [
        (r"^import (signal|socket|subprocess)\n", ""),
        (r"^import threading\n", "import _thread as threading\n"),
        (r"threading\.local", "threading._local"),
        (r"threading\.Lock", "threading.allocate_lock"),
        (r"threading\.current_thread\(\)\.name", "'main'"),
        (r"socket\.AF_UNSPEC|socket\.AI_PASSIVE|subprocess\.PIPE", "None"),
    ],
    "asyncio/futures.py": [
        (r"^import (concurrent\.futures|logging)\n", ""),
        (r"logging\.DEBUG", "10"),
    ],
    "asyncio/tasks.py": [
        (r"^(import concurrent\.futures|from \. import (queues|timeouts))\n", ""),
        (r"= concurrent\.futures\.([A-Z_]+)$", r"= '\1'"),
        NO_INSPECT,
        AWAITABLE,
        (r"inspect\.isgenerator\(result\)", "isinstance(result, types.GeneratorType)"),
    ],
    # No colours, which a browser's console does not show, and no advice on mistyped keywords.
    "traceback.py": [
        (r"^import (codeop|tokenize)\n", ""),
        (r"^import _colorize\n", "class _NoColours:\n    def __getattr__(self, name): return ''\n"),
        (r"_colorize\.get_theme\(\w+=True\)\.traceback", "_NoColours()"),
        (r"_colorize\.can_colorize\(file=file\)", "False"),
        (r"self\._find_keyword_typos\(\)", "pass"),
    ],
    "htpy/_render_sync.py": [
        PLAIN_ESCAPE,
        (r"\Z", USUAL_NODES),
    ],
    # Rendering refuses a wrong child too, and the tests run on the unchanged library.
    "htpy/_elements.py": [
        (r"^        _validate_children\(children\)\n", ""),
        (r"^def _python_to_html_name", r"@functools.cache\n\g<0>"),
    ],
    "htpy/_attributes.py": [
        PLAIN_ESCAPE,
        (r"markupsafe\.escape\(str\(value\)\)", "_escape(str(value))"),
        (r"str \| int \| HasHtml", "(str, int, HasHtml)"),
        (r"\Z", USUAL_ATTRIBUTES),
    ],
}

# Modules under node_modules that bundle.mjs replaces.
NOTHING = "export default {}"
SCRIPTS = {
    # The editor, the terminal and the rest.
    "@pyscript/core/src/plugins.js": NOTHING,
    "@pyscript/core/src/plugins/codemirror.js": NOTHING,
    "@pyscript/core/src/plugins/donkey.js": NOTHING,
    "@pyscript/core/src/stdlib/pyscript.js": NOTHING,
    "polyscript/esm/interpreter/pyodide_graph.js": "",
    "polyscript/esm/3rd-party/toml.js": "",
    "polyscript/esm/3rd-party/zip.js": "",
    # Its workers, which the CSP would not let run.
    "polyscript/esm/worker/xworker.js": "export default () => {}",
    # These two open IndexedDB first, which stops the start where storage is blocked.
    "@pyscript/core/src/fs.js": "",
    "@webreflection/idb-map/sync.js": (
        "export default class extends Map { constructor() { super() } sync() {} close() {} }"
    ),
}

# These keep their text, but bundle.mjs and static/js/runtime/pyscript.js change what they call.
OVERRIDDEN = (
    "pyodide/pyodide.mjs",
    "polyscript/esm/index.js",
    "@pyscript/core/src/core.js",
    "@pyscript/core/src/hooks.js",
)

# What interpreter.py cuts down.
BINARY = ("pyodide/pyodide.asm.wasm", "pyodide/pyodide.asm.mjs")


def patched(path: str, source: bytes) -> bytes:
    if path in REPLACED:
        return REPLACED[path].encode()
    for pattern, replacement in EDITS.get(path, ()):
        source, count = re.subn(pattern.encode(), replacement.encode(), source, flags=re.MULTILINE)
        if not count:
            raise BuildError(f"{path} has changed: nothing matches {pattern}")
    return source
