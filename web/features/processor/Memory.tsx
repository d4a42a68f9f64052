import { memo, type ReactNode } from 'react';
import type { Tailoring } from '../../designs/firmware/tailoring';
import type { Frame } from '../../engine/samples';
import { range } from '../../lib/arrays';
import type { Role } from '../../ui/roles';
import { hexByte } from './processor';
import styles from './workspace.module.css';

const columns = range(16);

function roleOf(address: number, { cipher, keyAt, blockAt }: Tailoring): Role | undefined {
  if (address >= keyAt && address < keyAt + cipher.keyBits / 8) return 'key';
  return address >= blockAt && address < blockAt + cipher.blockBits / 8 ? 'data' : undefined;
}

function accessIn(frame: Frame): 'write' | 'read' | undefined {
  if (frame.high('write')) return 'write';
  return frame.high('u_cpu.teach_reads') || frame.high('result_valid_o') ? 'read' : undefined;
}

const span = (first: number, bits: number): string =>
  `${hexByte(first)}–${hexByte(first + bits / 8 - 1)}`;

interface RowProps {
  core: Tailoring;
  first: number;
  /** In hex, unbroken. */
  bytes: string;
  access?: string;
  accessed?: number;
}

/** A step changes one row at most. */
const Row = memo(function Row({ core, first, bytes, access, accessed }: RowProps): ReactNode {
  return (
    <tr>
      <th scope="row">{hexByte(first)}</th>
      {columns.map((column) => (
        <td
          key={column}
          data-address={first + column}
          data-role={roleOf(first + column, core)}
          data-access={first + column === accessed ? access : undefined}
        >
          {bytes.slice(2 * column, 2 * column + 2)}
        </td>
      ))}
    </tr>
  );
});

/** Every byte of data RAM, with the one that this cycle reads or writes. */
export function Memory({ core, frame }: { core: Tailoring; frame: Frame }): ReactNode {
  const [access, accessed] = [accessIn(frame), frame.number('address')];
  function row(index: number): ReactNode {
    const first = index * columns.length;
    const bytes = columns.map((column) => hexByte(frame.number(`ram_q[${first + column}]`)));
    const touched = access && Math.floor(accessed / columns.length) === index;
    return (
      <Row
        key={index}
        {...{ core, first, ...(touched && { access, accessed }) }}
        bytes={bytes.join('')}
      />
    );
  }
  return (
    <table className={styles.memory}>
      <caption>
        Data RAM: <span data-role="key">key {span(core.keyAt, core.cipher.keyBits)}</span>,{' '}
        <span data-role="data">block {span(core.blockAt, core.cipher.blockBits)}</span>
        <span aria-hidden>
          <i data-access="read">read</i> <i data-access="write">write</i>
        </span>
      </caption>
      <tbody>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column.toString(16)}
            </th>
          ))}
        </tr>
        {range(core.dataBytes / columns.length).map(row)}
      </tbody>
    </table>
  );
}
