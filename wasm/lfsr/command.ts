import { Argument, program } from 'commander';
import { cheapestRecipes, inVerilog } from './search';

function search(z: string, cycles: string): void {
  if (!/^[1-9]\d{0,2}$/.test(cycles)) program.error('Cycles per round must be from 1 to 999.');
  const recipes = cheapestRecipes(Number(z), Number(cycles));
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
