// The rules of a core that reads its key from the port. Never synthesised: it stops a simulation
// that breaks one.
`ifndef SYNTHESIS
module held_key_rules #(
  parameter int KeyBits = 128
) (
  input logic               clk_i,
  input logic               rst_i,
  input logic               key_valid_i,
  input logic               key_ready_o,
  input logic [KeyBits-1:0] key_i,
  input logic               data_valid_i,
  input logic               data_ready_o,
  input logic               result_valid_o
);

  kept_key_rules u_kept (.direction_i(1'b0), .*);

  logic               has_key;
  logic [KeyBits-1:0] key;
  int                 blocks_inside;

  always @(posedge clk_i) begin
    if (rst_i) begin
      has_key       <= 1'b0;
      blocks_inside <= 0;
    end else begin
      blocks_inside <= blocks_inside + 32'(data_valid_i && data_ready_o) - 32'(result_valid_o);
      if (key_valid_i) {has_key, key} <= {1'b1, key_i};

      if (key_valid_i && blocks_inside != 0)
        $fatal(1, "Rule 'drain first': a new key must wait until the last result has left");
      else if (!key_valid_i && has_key && key_i !== key)
        $fatal(1, "Rule 'hold the key': key_i may change only when key_valid_i announces it");
    end
  end

endmodule
`endif
