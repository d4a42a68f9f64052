import { readNumber } from '../../web/lib/numbers';
import { Argument, program } from 'commander';
import { cheapestRecipes, inVerilog } from './search';

function search(z: string, cycles: string): void {
  const { value, wanted } = readNumber(cycles, { least: 1, most: 999 });
  if (value === undefined) return program.error(`Cycles per round must be ${wanted}.`);
  const recipes = cheapestRecipes(Number(z), value);
  if (!recipes.length) program.error('No ring with one or two XORs gives this sequence.');
  console.log(recipes.map(inVerilog).join('\n'));
}

program
  .name('npm run lfsr --')
  .description('Prints the cheapest recipes for a row of hdl/simon/simon_lfsr_pkg.sv')
  .addArgument(new Argument('<z>', 'the number of the z sequence').choices([...'01234']))
  .argument('<cycles>', 'cycles per round')
  .action(search)
  .parse();
