import { concat, dataSize, device, dtypeInfo, pad, scope, Tensor, type Value } from 'dlpack-wasm';
import { encodeSafetensors, openSafetensors } from 'dlpack-wasm/files';
import { IMAGENET, placement, preprocess, readPixels, toPixels } from 'dlpack-wasm/image';
import { fromOnnx, toOnnx } from 'dlpack-wasm/interop';

declare class OrtTensor {
  constructor(type: 'float32', data: Float32Array, dims?: readonly number[]);
  readonly type: string;
  readonly dims: readonly number[];
  readonly data: Float32Array;
}

export async function use(
  blob: Blob,
  image: ImageData,
): Promise<[Value, bigint, number, string, Blob, ImageData]> {
  const input: Tensor = preprocess([image, await readPixels(blob)], {
    resize: { shortest: 256 },
    ...IMAGENET,
  });
  const given: OrtTensor = toOnnx(input, { Tensor: OrtTensor });
  const view = scope(() =>
    fromOnnx(given).slice(0, null, [1, null, 2]).permute([1, 2, 0]).permute(0, 1, 2),
  );
  const joined = pad(concat([view, Tensor.from([[[1n]]], 'int8')], -1), [[0, 1]], 2).set(
    0,
    0,
    0,
    1,
  );
  const file = await openSafetensors(new URL('https://example.com/a'), {
    onProgress: ({ loaded }) => loaded + 1,
  });
  const rows = await file.read('w', { rows: [0, 2] });
  rows[Symbol.dispose]();
  const { data, width, height } = toPixels(input, IMAGENET);
  // @ts-expect-error: shapes are read-only
  view.shape[0] = 1;
  // @ts-expect-error: there is no such filter
  preprocess(image, { filter: 'cubic' });
  return [
    joined.get(0, 0, 0),
    dataSize(1n, 'uint1'),
    dataSize(1, dtypeInfo('f16')) + placement(image).scaleX,
    device('cuda', 1).type,
    new Blob([encodeSafetensors({ rows }), rows.toBytes()]),
    new ImageData(data, width, height),
  ];
}
