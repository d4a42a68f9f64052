// TWINE-80, one round per cycle, behind AXI-Stream ports. Encrypts only.
// After Diehl et al. 2017, which gives the widths and the cycles; the buffers are our reading.
//
// The last round has no shuffle, so the result leaves before it.
module twine_axis (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        key_valid_i,
  output logic        key_ready_o,
  input  logic [15:0] key_i,
  input  logic        data_valid_i,
  output logic        data_ready_o,
  input  logic [15:0] data_i,
  output logic        result_valid_o,
  input  logic        result_ready_i,
  output logic [15:0] result_o
);

  localparam int Rounds = 36;

  logic [63:0] state_q, new_block, mixed, shuffled;
  logic [79:0] key_q, new_key, key_next;
  logic [31:0] round_key, f;
  logic [5:0]  round, constant;
  logic        running, advance, ending;

  axis_shell #(.Width(16), .BlockBits(64), .KeyBits(80)) u_shell (
    .new_key_o  (new_key),
    .new_block_o(new_block),
    .running_o  (running),
    .advance_o  (advance),
    .ending_i   (ending),
    .finished_i (mixed),
    .*
  );

  axis_round_counter #(.First(1), .Last(Rounds)) u_counter (
    .clk_i, .running_i(running), .advance_i(advance), .round_o(round), .ending_o(ending)
  );

  assign f        = twine_pkg::f_layer(state_q, round_key);
  assign mixed    = twine_pkg::mix(state_q, f);
  assign shuffled = twine_pkg::shuffle(mixed);

  localparam logic [511:0] Constants = twine_pkg::constants(Rounds);
  assign constant = Constants[8*round+:6];

  twine_key_step u_key_step (
    .key_i      (key_q),
    .constant_i (constant),
    .round_key_o(round_key),
    .key_o      (key_next)
  );

  always_ff @(posedge clk_i) begin
    if (advance) begin
      state_q <= running ? shuffled : new_block;
      key_q   <= running ? key_next : new_key;
    end
  end

`ifdef TEACH
  round_probe #(.BlockBits(64), .KeyBits(32)) u_round_probe (
    .busy_i  (u_shell.teach_busy),
    .done_i  (1'b1),
    .block_i (u_shell.teach_block),
    .round_i (8'(round) - 8'd1),
    .before_i(state_q),
    .after_i (running ? shuffled : mixed),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(6)) u_key_probe (
    .busy_i(running), .done_i(1'b1), .step_i(8'(round) - 8'd1), .constant_i(constant)
  );
`endif

endmodule
