// A block RAM in place of a register and its load multiplexer.
//
// It has two ports and two words. Port A copies an input of the core into word 0, except while
// port B fetches that word. Otherwise port B works on word 1. What it reads shows a cycle later.
module rectangle_block_ram #(
  parameter int Rows         = 4,
  parameter bit WriteThrough = 1'b0  // a word that port B writes shows at its output too
) (
  input  logic               clk_i,
  input  logic [16*Rows-1:0] loaded_i,
  input  logic               fetch_i,
  input  logic               read_i,     // also high in a fetch
  input  logic               write_i,
  input  logic [16*Rows-1:0] written_i,
  output logic [16*Rows-1:0] stored_o
);

  (* ram_style = "block" *)
  logic [16*Rows-1:0] ram_q[2];
  logic [16*Rows-1:0] stored_q;

  // A process for each port, so that neither write has to win over the other.
  /* verilator lint_off MULTIDRIVEN */
  always @(posedge clk_i) if (!fetch_i) ram_q[0] <= loaded_i;

  always @(posedge clk_i) begin
    if (write_i) begin
      ram_q[!fetch_i] <= written_i;
      if (WriteThrough) stored_q <= written_i;
    end else if (read_i) begin
      stored_q <= ram_q[!fetch_i];
    end
  end
  /* verilator lint_on MULTIDRIVEN */

  assign stored_o = stored_q;

`ifdef TEACH
  for (genvar r = 0; r < Rows; r++) begin : g_row
    /* verilator lint_off UNUSEDSIGNAL */
    logic [15:0] teach_row;
    /* verilator lint_on UNUSEDSIGNAL */
    assign teach_row = stored_q[16*(Rows-1-r)+:16];
  end
`endif

endmodule
