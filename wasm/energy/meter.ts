// Drives a job through the ports of a network, and reads its energy as a meter would.
import type { Design } from '../../web/designs/design';
import { Driver, moves } from '../../web/engine/gates/driver';
import { inputNames, type Inputs, Pin } from '../../web/engine/gates/pins';
import type { Job, Outcome } from '../../web/engine/job';
import type { Cost } from '../../web/synthesis/schemas';
import type { Network } from './network';
import { Simulator } from './simulator';

export class Meter {
  readonly simulator: Simulator;
  /** A run begins with a cycle of reset, which is cycle -1. */
  cycle = -2;
  private readonly driver: Driver;
  private readonly inputs: Inputs;
  private readonly result: Pin;
  private readonly ports: Network['ports'];

  constructor(design: Design, network: Network, job: Job) {
    this.ports = network.ports;
    this.simulator = new Simulator(network);
    const pin = (name: string): Pin => new Pin(0, this.ports[name]?.length ?? 0);
    this.inputs = Object.fromEntries(inputNames.map((name) => [name, pin(name)])) as Inputs;
    this.result = pin('result_o');
    this.driver = new Driver(design, job, 0, this.inputs, this.result);
    this.driver.reset();
    this.runCycle();
  }

  /** What has been spent up to the end of the present cycle. */
  get reading(): Cost {
    return { pj: this.simulator.spentFj / 1000, glitchPj: this.simulator.glitchFj / 1000 };
  }

  /** Of the blocks that ended before the present cycle. */
  outcomes(): Outcome[] {
    return this.driver.finishedOutcomes();
  }

  /** Runs to the end of a cycle. Once the job is done, the core idles. */
  runTo(cycle: number): Cost {
    while (this.cycle < cycle) {
      const moved = this.moving();
      if (moved & moves.result) this.fetchResult();
      this.driver.advance(this.cycle + 1, moved);
      this.runCycle();
    }
    return this.reading;
  }

  private moving(): number {
    const flag = (name: string): number => {
      const input = this.inputs[name as keyof Inputs] as Pin | undefined;
      if (input) return input.rows[0] as number;
      return this.simulator.values[this.ports[name]?.[0] ?? 0] as number;
    };
    return (
      (flag('key_valid_i') & flag('key_ready_o') && moves.key) |
      (flag('data_valid_i') & flag('data_ready_o') && moves.data) |
      (flag('result_valid_o') & flag('result_ready_i') && moves.result)
    );
  }

  private fetchResult(): void {
    const { rows } = this.result;
    this.result.write(0);
    this.ports.result_o?.forEach((net, bit) => {
      (rows[bit >> 5] as number) |= (this.simulator.values[net] as number) << bit;
    });
  }

  /** The inputs leave their registers at the rising edge, together with the core's own bits. */
  private runCycle(): void {
    const { simulator } = this;
    simulator.clock(false);
    for (const name of inputNames) {
      const { rows } = this.inputs[name];
      const nets = this.ports[name] ?? [];
      for (let bit = 0; bit < nets.length; bit++) {
        const net = nets[bit] as number;
        if (net) simulator.drive(net, ((rows[bit >> 5] as number) >> bit) & 1);
      }
    }
    simulator.settle();
    simulator.clock(true);
    simulator.settle();
    this.cycle++;
  }
}
