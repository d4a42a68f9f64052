// The rule of a core that takes a key before its block, and cannot wait for the block afterwards.
// Never synthesised: it stops a simulation that breaks it.
`ifndef SYNTHESIS
module waiting_block_rules (
  input logic clk_i,
  input logic rst_i,
  input logic key_valid_i,
  input logic key_ready_o,
  input logic data_valid_i,
  input logic data_ready_o
);

  logic block_waits;

  always @(posedge clk_i) begin
    if (rst_i) begin
      block_waits <= 1'b0;
    end else begin
      block_waits <= (block_waits || key_valid_i && key_ready_o) && !data_ready_o;
      if (block_waits && !data_valid_i)
        $fatal(1, "Rule 'hold the block': a block whose key has gone in must stay on offer");
    end
  end

endmodule
`endif
