import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { Route, Router, Switch } from 'wouter';
import { builtPrefix } from '../designs/design';
import { findLoadedDesign, watchDesigns } from '../designs/loaded';
import { parseAddress } from '../ui/address/address';
import { useHash } from '../ui/address/addressBar';
import { goTo, useDisplay } from '../ui/address/display';
import { Contained } from '../ui/controls/Contained';
import { Failure } from '../ui/controls/Failure';
import { onDemand } from '../ui/onDemand';
import styles from './App.module.css';
import { Header } from './Header';
import { Chromeless } from './presentation';
// The landing screen comes with the shell, which saves it a round trip.
import Simulate from '../features/simulate/Simulate';

const loading = <p className={styles.loading}>Loading…</p>;

const Build = onDemand(async () => (await import('./screens')).loadBuild(), loading);
const Rebuild = onDemand(async () => (await import('./screens')).loadRebuild(), loading);
const Compare = onDemand(async () => (await import('./screens')).loadCompare(), loading);
const Papers = onDemand(async () => (await import('./screens')).loadPapers(), loading);
const Learn = onDemand(async () => (await import('./screens')).loadLearn(), loading);
const Lab = onDemand(async () => (await import('./screens')).loadLab(), loading);
const About = onDemand(async () => (await import('./screens')).loadAbout(), loading);

/** The router sees the path alone: it would move a query out of the hash, where servers log it. */
function useHashPath(): [string, (path: string) => void] {
  return [useHash((hash) => parseAddress(hash).path), goTo];
}

/** The built designs that an address names and this page has not built, with commas between them. */
function unbuiltIn(hash: string): string {
  const { path, query } = parseAddress(hash);
  return [
    /^\/simulate\/(.*)/.exec(path)?.[1],
    ...['design', 'cipher', 'pin', 'point'].flatMap((name) => query.getAll(name)),
  ]
    .flatMap((list = '') => list.toLowerCase().split(','))
    .filter((id) => id.startsWith(builtPrefix) && !findLoadedDesign(id))
    .join();
}

function Screen({ path }: { path: string }): ReactNode {
  useHash(unbuiltIn);
  const unbuilt = useSyncExternalStore(watchDesigns, () => unbuiltIn(useHash.getState()));
  const [passed, setPassed] = useState('');
  if (unbuilt && unbuilt !== passed)
    return <Rebuild ids={unbuilt} onPass={() => setPassed(unbuilt)} />;
  return (
    <Router hook={useHashPath}>
      <Switch>
        <Route path={/^\/(simulate(\/.*)?)?$/} component={Simulate} />
        <Route path="/build" component={Build} />
        <Route path={/^\/compare(\/.*)?$/} component={Compare} />
        <Route path={/^\/papers(\/.*)?$/} component={Papers} />
        <Route path={/^\/learn(\/.*)?$/} component={Learn} />
        <Route path={/^\/lab(\/.*)?$/} component={Lab} />
        <Route path="/about" component={About} />
        <Route>
          <Failure title="No such screen" message={`The link asks for "${path}".`}>
            <a href="#/simulate">Open the simulator</a>
          </Failure>
        </Route>
      </Switch>
    </Router>
  );
}

export function App(): ReactNode {
  const [path] = useHashPath();
  const chromeless = useDisplay(({ present, embed }) => Boolean(present ?? embed));
  return (
    <div className={styles.app}>
      {!chromeless && <Header path={path} />}
      <Contained title="This screen failed" resetKey={path}>
        {chromeless && <Chromeless />}
        <Screen path={path} />
      </Contained>
    </div>
  );
}
