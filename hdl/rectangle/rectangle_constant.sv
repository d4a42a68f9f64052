// RECTANGLE's round constants, from a 5-bit LFSR. No value repeats, so it counts the rounds too.
module rectangle_constant (
  input  logic       clk_i,
  input  logic       restart_i,
  input  logic       step_i,
  output logic [4:0] constant_o,
  output logic       last_o       // this is the constant of the last round
);

  logic [4:0] constant_q;

  always_ff @(posedge clk_i) begin
    if (restart_i) constant_q <= 5'h01;
    else if (step_i) constant_q <= {constant_q[3:0], constant_q[4] ^ constant_q[2]};
  end

  assign constant_o = constant_q;
  assign last_o     = constant_q == 5'h1d;

`ifdef TEACH
  logic [7:0] teach_step;

  teach_counter u_teach_step (.clk_i, .rst_i(restart_i), .event_i(step_i), .count_o(teach_step));

  key_probe #(.ConstantBits(5)) u_key_probe (
    .busy_i    (step_i),
    .done_i    (1'b1),
    .step_i    (teach_step),
    .constant_i(constant_q)
  );
`endif

endmodule
