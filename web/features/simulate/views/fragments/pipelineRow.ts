// All stages of a pipeline in a row, each with the block that it holds. A click opens a stage.
import { at, range } from '../../../../lib/arrays';
import { toHex } from '../../../../lib/bits';
import type { Box } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Content, Sheet } from '../../../../ui/diagrams/sheet';
import { holdsBlock, type Pipeline, stageScope, unitOf } from './pipeline';
import { blockName } from '../../../../ui/diagrams/terms';
import { aboutWork } from './units';

const rowWidth = 792;
const mostUnitsInRow = 36;
const cellHeight = 20;
const leastCellWidth = 20;
const rowTitle = 'Stages, and the block in each';
const hint = 'click one to open it';

interface Stage {
  first: Node;
  last: Node;
  entrance: Pin;
  /** Of the whole stage. */
  x: number;
}

/** The round units of a stage, side by side under its name. */
function stageCells(
  sheet: Sheet,
  pipeline: Pipeline,
  stage: number,
  room: { left: number; top: number; width: number; name: string },
  caption: (unit: number) => Content,
): Stage {
  const width = room.width / pipeline.perStage;
  const cells = range(pipeline.perStage).map((place) => {
    const left = room.left + place * width;
    const unit = unitOf(pipeline, stage, place);
    const box = { left, top: room.top, right: left + width, bottom: room.top + cellHeight };
    return sheet.unit(box, unit, caption(unit), width < 24 ? 'small' : 'normal');
  });
  const [first, x] = [at(cells, 0), room.left + room.width / 2];
  // A unit is in use only while it holds a block, but one can arrive at an empty stage. So the
  // wire into a stage counts as ending at its name.
  const { part } = sheet.note({ x, y: room.top - 7 }, room.name);
  part.takes = () => true;
  return { first, last: at(cells, cells.length - 1), entrance: { ...first.left(), part }, x };
}

function ports(sheet: Sheet, pipeline: Pipeline, stages: Stage[]): void {
  const [{ first, entrance }, { last }] = [at(stages, 0), at(stages, stages.length - 1)];
  const input = sheet.input({ right: first.box.left - 16, y: first.y }, 'data', 'data_i');
  const output = sheet.output({ left: last.box.right + 16, y: last.y });
  sheet.wire(input.right(), entrance, { when: holdsBlock(pipeline, -1) });
  sheet.wire(last.right(), output.left(), { value: 'result_o', label: false });
}

/** A cell has room for three digits. */
const blockNumber = (unit: number): Content =>
  aboutWork(unit, ({ block }) => String(block + 1).slice(-3), '');

/** A full pipeline, folded into two lines if it is long. `storedKey` names a stage's key register. */
export function fullPipelineRow(
  sheet: Sheet,
  pipeline: Pipeline,
  storedKey?: (stage: number) => string,
): Box {
  const { stages: count, perStage } = pipeline;
  const perLine = Math.ceil(count / Math.ceil((count * perStage) / mostUnitsInRow));
  const gap = perStage > 1 ? 6 : 2;
  const fitting = Math.min(28 * perStage, Math.floor(rowWidth / perLine));
  const pitch = Math.max(fitting, leastCellWidth * perStage + gap);
  const linePitch = storedKey ? 54 : 42;
  const title = storedKey
    ? `${rowTitle}; below, the low byte of its stored round key`
    : `${rowTitle}; ${hint}`;

  const [, box] = sheet.group(title, 'data', () => {
    const stages = range(count).map((stage) => {
      const [left, top] = [(stage % perLine) * pitch, Math.floor(stage / perLine) * linePitch];
      const room = { left, top, width: pitch - gap, name: String(stage) };
      const cells = stageCells(sheet, pipeline, stage, room, blockNumber);
      if (storedKey) {
        const lowByte: Content = {
          length: 2,
          text: ({ frame }) => toHex(frame.value(storedKey(stage)) & 255n, 8),
        };
        sheet.note({ x: cells.x, y: top + cellHeight + 7 }, lowByte, {
          size: 'small',
          tone: 'key',
        });
      }
      return cells;
    });
    ports(sheet, pipeline, stages);
    if (perLine === count) return;
    const [{ last }, { entrance }] = [at(stages, perLine - 1), at(stages, perLine)];
    const via = [{ x: last.box.right + 8 }, { y: linePitch - 17 }, { x: -14 }];
    sheet.wire(last.right(), entrance, { via, when: holdsBlock(pipeline, perLine - 1) });
  });
  return box;
}

/** A partial pipeline: each stage shows its rounds, and loops back until it hands its block on. */
export function loopingPipelineRow(sheet: Sheet, pipeline: Pipeline): Box {
  const pitch = Math.min(160, Math.floor(rowWidth / pipeline.stages));
  const width = pitch - 30;
  const word = width / pipeline.perStage > 62 ? 'round ' : 'r';
  const roundNumber = (unit: number): Content => aboutWork(unit, ({ round }) => word + round, '');

  const [, box] = sheet.group(`${rowTitle}; ${hint}`, 'data', () => {
    const stages = range(pipeline.stages).map((stage) => {
      const room = { left: stage * pitch, top: 0, width, name: `stage ${stage}` };
      const cells = stageCells(sheet, pipeline, stage, room, roundNumber);
      const held = aboutWork(unitOf(pipeline, stage), ({ block }) => blockName(block), 'empty');
      sheet.note({ x: cells.x, y: cellHeight + 22 }, held, { tone: 'ink' });
      const inset = width / pipeline.perStage / 2 - 10;
      sheet.wire(cells.last.bottom(inset), cells.first.bottom(-inset), {
        via: [{ y: cellHeight + 12 }],
        when: `${stageScope(stage)}keep`,
      });
      return cells;
    });
    stages.slice(1).forEach(({ entrance }, before) => {
      sheet.wire(at(stages, before).last.right(), entrance, { when: `${stageScope(before)}offer` });
    });
    ports(sheet, pipeline, stages);
  });
  return box;
}

/** Where a drawing of about this width starts, to stand in the middle under the row. */
export const centredUnder = (row: Box, width: number): number =>
  row.left + Math.max(10, Math.round((row.right - row.left - width) / 2));
