// A worker of the page's crew. It is told the site's address in its name.
import { expose } from 'comlink';
import { loadCore, loadGateCore } from '../../../engine/worker/coreCache';
import { deskFor } from './desk';

const siteUrl = self.name;

expose(
  deskFor({
    core: (design) => loadCore(siteUrl, design),
    gates: (design) => loadGateCore(siteUrl, design),
  }),
);
