import type { Design } from '../../web/designs/design';

/**
 * A protected core marks some instances with keep_hierarchy, so that each is mapped alone and no
 * shares or copies are merged. These commands then join them to the core, and optimise nothing.
 * `within` selects the modules whose instances are joined.
 */
export const joinParts = ({ protection }: Design, within = '*'): string[] =>
  protection ? [`setattr -unset keep_hierarchy ${within}`, 'flatten -noscopeinfo'] : [];
