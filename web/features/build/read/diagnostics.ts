// What the two front ends report, in one form.
import { memoryMegabytes } from '../../../synthesis/tool/binary';
import type { YosysResult } from '../../../synthesis/tool/yosys';
import type { Problem } from '../problem';
import { tooLarge } from './limits';
import { fromDiskName, placeOfSource } from './places';

export interface Diagnostic extends Problem {
  /** Slang refused this, and read_verilog let it pass. */
  isTolerated?: boolean;
}

export const diagnosticsFile = '%diagnostics.json';

/** Slang's names for those that often mean a wrong result. All others are left out. */
export const usefulWarnings = [
  'implicit-net',
  'width-trunc',
  'port-width-trunc',
  'port-width-expand',
  'vector-overflow',
  'index-oob',
  'range-oob',
  'range-width-oob',
  'unconnected-input-port',
  'case-dup',
];

const usefulInLog = /implicitly declared|out of bounds|Literal has a width/;

interface SlangDiagnostic {
  severity: string;
  message: string;
  optionName?: string;
  location?: string;
}

function fromSlang(json: Uint8Array): Diagnostic[] {
  const all: SlangDiagnostic[] = JSON.parse(new TextDecoder().decode(json));
  return all.flatMap(({ severity, message, optionName = '', location }): Diagnostic[] => {
    const place = placeOfSource(location);
    if (/error|fatal/.test(severity)) return [{ severity: 'error', message, place }];
    return usefulWarnings.includes(optionName) ? [{ severity: 'warning', message, place }] : [];
  });
}

const fromLog = (log: string): Diagnostic[] =>
  [...log.matchAll(/^(?:(\S+): )?(ERROR|Warning): (.*)/gm)].flatMap(
    ([, at, kind, text = '']): Diagnostic[] => {
      const message = fromDiskName(text.replace(/`\\?([^\s']*)'/g, "'$1'").replaceAll('TOK_', ''));
      const place = placeOfSource(at);
      if (kind === 'ERROR') return [{ severity: 'error', message, place }];
      return usefulInLog.test(message) ? [{ severity: 'warning', message, place }] : [];
    },
  );

export function diagnosticsOf({ end, log, files }: YosysResult): Diagnostic[] {
  if (end !== 'done' && log.includes('std::bad_alloc')) {
    return [tooLarge(`${memoryMegabytes / 1024} GB of memory for Yosys`)];
  }
  if (end === 'crashed') return [{ severity: 'error', message: 'Yosys crashed on this code' }];
  const json = files[diagnosticsFile];
  const reported = json?.length ? fromSlang(json) : [];
  const isExplained = end === 'done' ? json : reported.some(({ severity }) => severity === 'error');
  const all = isExplained ? reported : fromLog(log);
  return end === 'done' || all.length ? all : [{ severity: 'error', message: 'Yosys gave up' }];
}
