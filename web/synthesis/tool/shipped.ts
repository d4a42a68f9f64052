/** The gzipped tool, as the build describes it. */
export const shippedYosys = (): { path: string; bytes: number } =>
  JSON.parse(import.meta.env.YOSYS);

export const yosysMegabytes = (): number => Math.round(shippedYosys().bytes / 1e6);
