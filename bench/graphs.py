"""Usage: graphs.py FOLDER. Writes the ONNX graph that onnxruntime-web runs for each job."""

import sys
from pathlib import Path

import ml_dtypes
import numpy as np
from onnx import TensorProto as T
from onnx import helper, numpy_helper

MEAN = np.array([0.485, 0.456, 0.406]).reshape(1, 3, 1, 1)
STD = np.array([0.229, 0.224, 0.225]).reshape(1, 3, 1, 1)


def chain(name, input_type, output_type, *steps, more_inputs=()):
    """Each step is (operator, inputs, attributes). "x" in its inputs is the value so far."""
    nodes, constants, value = [], [], "x"
    for i, (operator, inputs, attributes) in enumerate(steps):
        names = []
        for j, item in enumerate(inputs):
            if isinstance(item, str):
                names.append(value if item == "x" else item)
            else:
                names.append(f"c{i}_{j}")
                constants.append(numpy_helper.from_array(item, names[-1]))
        value = "y" if i == len(steps) - 1 else f"v{i}"
        nodes.append(helper.make_node(operator, names, [value], **attributes))
    ends = [[helper.make_tensor_value_info(n, t, None)] for n, t in [("x", input_type), ("y", output_type)]]
    ends[0] += [helper.make_tensor_value_info(n, input_type, None) for n in more_inputs]
    graph = helper.make_graph(nodes, name, *ends, constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)
    (Path(sys.argv[1]) / f"{name}.onnx").write_bytes(model.SerializeToString())


def cast(to):
    return ("Cast", ["x"], {"to": to})


def transpose(*perm):
    return ("Transpose", ["x"], {"perm": perm})


def look_up(table):
    """For the types that onnxruntime-web cannot take as input."""
    return cast(T.INT32), ("Gather", [table, "x"], {})


planes = transpose(0, 3, 1, 2), ("Slice", ["x", *(np.array([n]) for n in (0, 3, 1))], {})
normalize = (
    cast(T.FLOAT),
    ("Mul", ["x", (1 / 255 / STD).astype(np.float32)], {}),
    ("Sub", ["x", (MEAN / STD).astype(np.float32)], {}),
)
resize = ("Resize", ["x", "", "", np.array([1, 3, 224, 224])], {"mode": "linear", "antialias": 1, "exclude_outside": 1})
all_bytes = np.arange(256, dtype=np.uint8)

Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
chain("image", T.UINT8, T.FLOAT, *planes, *normalize)
chain("resize", T.UINT8, T.FLOAT, *planes, resize, *normalize)
chain("transpose", T.FLOAT, T.FLOAT, transpose(1, 0))
chain("nhwc", T.FLOAT, T.FLOAT, transpose(0, 2, 3, 1))
chain("to-f16", T.FLOAT, T.FLOAT16, cast(T.FLOAT16))
chain("from-f16", T.FLOAT16, T.FLOAT, cast(T.FLOAT))
chain("from-bf16", T.UINT16, T.FLOAT, *look_up((np.arange(65536, dtype=np.uint32) << 16).view(np.float32)))
chain("from-fp8", T.UINT8, T.FLOAT, *look_up(all_bytes.view(ml_dtypes.float8_e4m3fn).astype(np.float32)))
chain("from-int4", T.INT4, T.INT8, cast(T.INT8))
chain("from-uint1", T.UINT8, T.UINT8, *look_up(np.unpackbits(all_bytes[:, None], axis=1, bitorder="little")))
chain("to-int64", T.INT32, T.INT64, cast(T.INT64))
chain("matmul", T.FLOAT, T.FLOAT, ("MatMul", ["x", "w"], {}), more_inputs=["w"])
