// RECTANGLE-80 with ports as wide as the key and the block. Encrypts only.
// After Shrivastava and Acharya 2019: with 16 S-boxes for the state it is their base design A8,
// and with two it is their design with reduced S-boxes (section III.A).
//
// The rounds use the key up, so it comes again with every block. A block takes one cycle to
// load and then its rounds; its result shows while the next block loads.
module rectangle_parallel #(
  parameter int Sboxes = 16
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        key_valid_i,
  output logic        key_ready_o,
  input  logic [79:0] key_i,
  input  logic        data_valid_i,
  output logic        data_ready_o,
  input  logic [63:0] data_i,
  output logic        result_valid_o,
  output logic [63:0] result_o
);

  // Control

  typedef enum logic [1:0] {IDLE, ROUND, RESULT} phase_e;

  phase_e     phase_q;
  logic       running, round_ends, last_round;
  logic [4:0] constant;

  assign running        = phase_q == ROUND;

  // A block and its key move together.
  assign key_ready_o    = !running && data_valid_i;
  assign data_ready_o   = !running && key_valid_i;
  assign result_valid_o = phase_q == RESULT;

  always_ff @(posedge clk_i) begin
    if (rst_i) phase_q <= IDLE;
    else if (!running && key_valid_i && data_valid_i) phase_q <= ROUND;
    else if (!running) phase_q <= IDLE;
    else if (round_ends && last_round) phase_q <= RESULT;
  end

  rectangle_constant u_constant (
    .clk_i,
    .restart_i (!running),
    .step_i    (round_ends),
    .constant_o(constant),
    .last_o    (last_round)
  );

  // Key schedule

  logic [79:0] key, key_next;

  rectangle_key_step #(.KeyBits(80)) u_key_step (
    .key_i(key), .constant_i(constant), .key_o(key_next)
  );

  rectangle_rows #(.Rows(5)) u_key (
    .clk_i,
    .enable_i(!running || round_ends),
    .rows_i  (running ? key_next : key_i),
    .rows_o  (key)
  );

  // State

  logic [63:0] state, state_d;

  rectangle_rows u_state (.clk_i, .enable_i(1'b1), .rows_i(state_d), .rows_o(state));

  if (Sboxes == 16) begin : g_whole
    logic [63:0] mixed, substituted, shifted;

    assign round_ends  = running;
    assign mixed       = state ^ key[79-:64];
    assign substituted = rectangle_pkg::sub_column(mixed);
    assign shifted     = rectangle_pkg::shift_row(substituted);
    assign state_d     = running ? shifted : data_i;
    assign result_o    = mixed;  // the same XORs add the final key

`ifdef TEACH
    rectangle_teach u_teach (
      .clk_i,
      .rst_i,
      .busy_i     (running),
      .done_i     (running),
      .mixed_i    (mixed),
      .key_i      (key[79-:64]),
      .after_i    (shifted),
      .final_i    (result_valid_o),
      .final_key_i(key[79-:64]),
      .result_i   (result_o)
    );
`endif
  end else begin : g_sliced
    logic [$clog2(16/Sboxes)-1:0] step_q;
    logic [63:0]                  state_next;

    always_ff @(posedge clk_i) step_q <= running ? step_q + 1'b1 : '0;

    rectangle_slice #(.Columns(Sboxes)) u_slice (
      .step_i    (step_q),
      .state_i   (state),
      .next_key_i(key_next[79-:64]),
      .state_o   (state_next)
    );

    assign round_ends = running && &step_q;
    assign state_d    = running ? state_next : data_i ^ key_i[79-:64];
    assign result_o   = state;

`ifdef TEACH
    rectangle_teach_steps u_teach (
      .clk_i,
      .rst_i,
      .busy_i    (running),
      .starts_i  (step_q == '0),
      .ends_i    (round_ends),
      .last_i    (last_round),
      .state_i   (state),
      .next_i    (state_next),
      .key_i     (key[79-:64]),
      .next_key_i(key_next[79-:64])
    );
`endif
  end

endmodule
