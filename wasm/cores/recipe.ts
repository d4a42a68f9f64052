// Everything apart from the RTL that decides the bytes of a core.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Design, Stream } from '../../web/designs/design';
import { macrosOf } from '../../web/designs/sources';
import type { Build } from '../../web/engine/machine';
import { descriptionVersion } from '../../web/engine/verilated/description';
import { firstBytes } from '../../web/engine/verilated/memoryPool';
import { sourcesOf, withoutComments } from '../sources';
import { digest, pins, repository } from '../tools';
import { lookUpVersion } from './lookUps';
import { rollingVersion } from './stages';
import { skippingVersion } from './steady';
import { orderingVersion } from './xorOrder';

export const harnessFolder = join(repository, 'wasm/harness');

export const verilatorFlags = (
  '-O3 --flatten --x-assign fast --x-initial fast --no-assert --output-split 0 ' +
  '--comp-limit-syms 0 --quiet -Wall'
).split(' ');

export const macroFlags = (build: Build): string[] => macrosOf[build].map((name) => `-D${name}`);

/** A key-agile pipeline has new inputs in every cycle, so to ask which have changed is a waste. */
export const bulkFlags = ({ stageLoop, ports }: Design): string[] =>
  stageLoop && ports.keyLifetime === 'resent' ? ['-fno-ico-change-detect'] : [];

/** Which variables each build keeps as fields, apart from the ROMs. */
export const exposed: Record<Build, string> = {
  trace: '`verilator_config\npublic_flat_rd -module "*" -var "*"\n',
  bulk: '`verilator_config\n',
};

/** A line of Verilator's configuration, which keeps the design's steady signal as a field. */
export const storedSignal = ({ top, steadySignal }: Design): string =>
  steadySignal ? `public_flat_rd -module "${top}" -var "*${steadySignal}"\n` : '';

// The high threshold inlines the driver and any small model into one loop. With little folding, a
// register's enable stays a branch, which the processor predicts, and does not become a select.
// Jump threading then tests a select line once for all the multiplexers that share it.
export const compileFlags = (
  '-std=c++20 -O3 -fno-exceptions -msimd128 -w -include stdint.h -mllvm -inline-threshold=5000 ' +
  '-mllvm -two-entry-phi-node-folding-threshold=2 -mllvm -phi-node-folding-threshold=0 ' +
  '-mllvm -jump-threading-threshold=250'
).split(' ');

// conda-forge's wasm-opt is too old for this Emscripten, which would call it from -O2 up.
export const linkFlags = (
  '-O1 -sSTANDALONE_WASM --no-entry -Wl,--strip-all -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=65536 ' +
  `-Wl,--import-memory -sINITIAL_MEMORY=${firstBytes}`
).split(' ');

// The linker pads every address to five bytes. With no pass, wasm-opt only writes the same code
// without that padding, so these flags are not in a core's hash.
export const packFlags =
  '--quiet --enable-simd --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int'.split(
    ' ',
  );

/** The catalogue entry's ports, for the driver. */
export function shapeHeader({ ports }: Design): string {
  const { shares = 1, randomBits = 0 } = ports;
  const stream = ({ width, offsets }: Stream): string =>
    `Stream<${[width, shares, ...offsets].join(', ')}>`;
  return `struct Shape {
  using Key = ${stream(ports.key)};
  using Data = ${stream(ports.data)};
  using Result = ${stream(ports.result)};
  static constexpr int Shares = ${shares}, RandomBits = ${randomBits};
  static constexpr uint32_t KeyLead = ${ports.keyLead};
  static constexpr bool KeyResent = ${ports.keyLifetime === 'resent'};
  static constexpr bool KeyHeld = ${ports.keyLifetime === 'held'};
  static constexpr bool KeyFixed = ${ports.keyLifetime === 'fixed'};
};
`;
}

export const topFlags = ({ top, parameters }: Design): string[] => [
  ...['--top-module', top],
  ...Object.entries(parameters).map(([name, value]) => `-G${name}=${value}`),
];

export const harnessCode = (...files: string[]): string[] =>
  ['bits.h', 'stream.h', 'job.h', 'driver.h', ...files].map((file) =>
    withoutComments(readFileSync(join(harnessFolder, file), 'utf8')),
  );

/** Changes whenever the core must be rebuilt. It needs no tool, so `npm test` can check it. */
export function sourceHash(design: Design, hdl?: string): string {
  return digest(
    ...sourcesOf(design, hdl).map((source) => source.code),
    ...topFlags(design),
    JSON.stringify(macrosOf),
    shapeHeader(design),
    String(descriptionVersion),
    ...(design.stageLoop ? [design.stageLoop, String(rollingVersion)] : []),
    ...bulkFlags(design),
    ...(design.lookUp ? [design.lookUp, String(lookUpVersion)] : []),
    ...(design.steadySignal ? [storedSignal(design)] : []),
    ...(design.steadyRegister ? [design.steadyRegister, String(skippingVersion)] : []),
    ...(design.longChain ? [String(orderingVersion)] : []),
    ...harnessCode('lean_core.h', 'module.cpp'),
    ...[...verilatorFlags, ...Object.values(exposed), ...compileFlags, ...linkFlags],
    ...pins.filter((pin) => /^(verilator|emscripten|clang|yosys)=/.test(pin)),
  );
}
