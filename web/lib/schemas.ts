import * as z from 'zod/mini';

/** Like `z.array`, but it stops at the first bad item: a report on each takes kilobytes of memory. */
export const listOf = <T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> =>
  z.pipe(
    z.custom<unknown[]>(Array.isArray),
    z.transform((items, { issues }) => {
      const bad = items.findIndex((one) => !z.validate(item, one));
      if (bad < 0) return items.map((one) => item.parse(one));
      issues.push({ code: 'custom', path: [bad], input: items[bad] });
      return z.NEVER;
    }),
  );
