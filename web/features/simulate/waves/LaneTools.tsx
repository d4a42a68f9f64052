import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Cipher } from '../../../ciphers/cipher';
import { opened, openedInto, regrouped } from '../../../ui/waves/laneEdits';
import { type Format, formats, laneId, mostLanes, type Row } from '../../../ui/waves/lanes';
import { ToolButton } from '../ToolButton';
import { editLanes, moveRow } from './laneActions';

const formatNames: Record<Format, string> = {
  hex: 'Hex',
  bin: 'Binary',
  dec: 'Decimal',
  ones: 'Count of ones',
  plot: 'Plot',
  weight: 'Plot of ones',
};

const partNames: Record<number, string> = { 1: 'Bits', 4: 'Nibbles', 8: 'Bytes' };

/** The widths that a bus can be opened into: the cipher's own words, and the usual ones. */
function partWidths({ bits }: Row, { blockWords, keyWords, blockBits }: Cipher): number[] {
  const words = [blockBits, ...[...blockWords, ...keyWords].map((word) => word.bits)];
  const widths = [...words.filter((width) => bits % width === 0), 32, 16, 8, 4, 1];
  return [...new Set(widths)].filter((width) => width < bits).sort((one, other) => other - one);
}

interface Props {
  rows: Row[];
  row: Row;
  cipher: Cipher;
}

/** Format, parts, group and place of the selected lane. */
export function LaneTools({ rows, row, cipher }: Props): ReactNode {
  const groups = useId();
  const place = rows.indexOf(row);
  const setFormat = (format?: Format): void =>
    editLanes((lanes) =>
      lanes.map((lane) => (laneId(lane) === row.id ? { ...lane, format } : lane)),
    );
  const setGroup = (name: string): void => {
    if (name.trim() !== row.group) editLanes((lanes) => regrouped(lanes, row, name.trim()));
  };
  const [widths, open] = [partWidths(row, cipher), openedInto(rows, row)];

  return (
    <div role="group" aria-label={`Lane ${row.label}`}>
      <select
        aria-label="Format"
        value={row.format ?? ''}
        onChange={(event) => setFormat(formats.find((format) => format === event.target.value))}
      >
        <option value="">{row.states ? 'State names' : 'Usual format'}</option>
        {formats.map((format) => (
          <option key={format} value={format}>
            {formatNames[format]}
          </option>
        ))}
      </select>
      <select
        aria-label="Open into"
        disabled={!widths.length}
        value={open}
        onChange={(event) => editLanes((lanes) => opened(lanes, row, Number(event.target.value)))}
      >
        <option value={0}>{open ? 'Closed' : 'Open into…'}</option>
        {[...new Set([...widths, open || 1])].map((width) => (
          <option key={width} value={width} disabled={opened(rows, row, width).length > mostLanes}>
            {partNames[width] ?? `${width}-bit words`}
          </option>
        ))}
      </select>
      <input
        key={row.id + row.group}
        aria-label="Group"
        title="The lane's group. Type a new name to start one."
        placeholder="Group"
        list={groups}
        maxLength={40}
        size={7}
        defaultValue={row.group}
        onBlur={(event) => setGroup(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
      <datalist id={groups}>
        {[...new Set(rows.map(({ group }) => group))].map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
      <ToolButton
        label="Move up"
        keys={['Alt', '↑']}
        icon={ArrowUp}
        disabled={place === 0}
        run={() => moveRow(row.id, place - 1)}
      />
      <ToolButton
        label="Move down"
        keys={['Alt', '↓']}
        icon={ArrowDown}
        disabled={place === rows.length - 1}
        run={() => moveRow(row.id, place + 1)}
      />
    </div>
  );
}
