/** The last part of a path that has `/` between its folders. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
