import { create } from 'zustand';
import { errorText } from '../../../../lib/errors';
import { browserYosys, loadYosys } from '../../../../synthesis/tool/browser';

interface ToolState {
  /** Something has asked for it. */
  wanted: boolean;
  loaded: boolean;
  /** The share that has arrived, from 0 to 1. */
  done?: number;
  failure?: string;
}

export const useTool = create<ToolState>(() => ({ wanted: false, loaded: false }));

/** A thread each, so that no figure and no proof holds up a verdict. All sessions share them. */
export const yosysFor = {
  builds: browserYosys(),
  figures: browserYosys(),
  proofs: browserYosys(),
};

/** Says whether Yosys is there. After a failure it tries again. */
export async function loadTool(): Promise<boolean> {
  if (useTool.getState().loaded) return true;
  useTool.setState({ wanted: true, failure: undefined });
  await loadYosys((share) => useTool.setState({ done: Math.floor(100 * share) / 100 })).then(
    () => useTool.setState({ loaded: true }),
    (error: unknown) => useTool.setState({ failure: errorText(error), done: undefined }),
  );
  return useTool.getState().loaded;
}
