// The core alone, without the languages of the web that the package's main file brings.
declare module 'prismjs/components/prism-core' {
  import * as Prism from 'prismjs';
  export default Prism;
}
declare module 'prismjs/components/prism-verilog';
