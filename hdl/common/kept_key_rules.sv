// The rules of a core that keeps its key. Never synthesised: it stops a simulation that breaks one.
`ifndef SYNTHESIS
module kept_key_rules (
  input logic clk_i,
  input logic rst_i,
  input logic key_valid_i,
  input logic key_ready_o,
  input logic data_valid_i,
  input logic data_ready_o,
  input logic direction_i  // decrypt_i if the core prepares its key for one direction, or else 0
);

  logic has_key, key_direction;

  always @(posedge clk_i) begin
    if (rst_i) begin
      has_key <= 1'b0;
    end else if (key_valid_i && key_ready_o) begin
      has_key       <= 1'b1;
      key_direction <= direction_i;
    end else if (data_valid_i && data_ready_o) begin
      if (!has_key) $fatal(1, "Rule 'key first': after a reset, a key must come before a block");
      else if (direction_i != key_direction)
        $fatal(1, "Rule 'one direction': a change of decrypt_i needs the key again");
    end
  end

endmodule
`endif
