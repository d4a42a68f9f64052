// RECTANGLE with narrow ports. Encrypts only. After Shrivastava and Acharya 2019: with 8-bit ports
// it is the iterative design (A1, A2), which takes a cycle for each round. With 16-bit ports it is
// the 16-bit datapath (A3, A4), which takes four.
//
// The first round key goes in beside the block and is added to it word by word; the rest of the key
// follows. rectangle_shift_in gives the order of the words. The key comes again with every block.
module rectangle_narrow #(
  parameter int KeyBits  = 80,
  parameter int PortBits = 8
) (
  input  logic                clk_i,
  input  logic                rst_i,
  input  logic                key_valid_i,
  output logic                key_ready_o,
  input  logic [PortBits-1:0] key_i,
  input  logic                data_valid_i,
  output logic                data_ready_o,
  input  logic [PortBits-1:0] data_i,
  output logic                result_valid_o,
  output logic [PortBits-1:0] result_o
);

  localparam int RestBits = KeyBits - 64;
  localparam bit Sliced = PortBits == 16;

  // Control

  logic       loads_rest, running, round_ends, last_round;
  logic [4:0] constant;

  /* verilator lint_off UNUSEDSIGNAL */
  logic [$clog2(64/PortBits)-1:0] count;  // only the 16-bit datapath reads it
  /* verilator lint_on UNUSEDSIGNAL */

  rectangle_narrow_control #(
    .BlockWords(64 / PortBits), .RestWords(RestBits / PortBits), .Sliced(Sliced)
  ) u_control (
    .clk_i,
    .rst_i,
    .start_i      (key_valid_i && data_valid_i),
    .last_round_i (last_round),
    .loads_block_o(data_ready_o),
    .loads_rest_o (loads_rest),
    .running_o    (running),
    .round_ends_o (round_ends),
    .unloads_o    (result_valid_o),
    .count_o      (count)
  );

  assign key_ready_o = data_ready_o || loads_rest;

  rectangle_constant u_constant (
    .clk_i,
    .restart_i (loads_rest),
    .step_i    (round_ends),
    .constant_o(constant),
    .last_o    (last_round)
  );

  // Key schedule

  logic [63:0]         round_key, next_key;
  logic [RestBits-1:0] rest, next_rest;

  // Mapped on its own, so that the LUTs before the key register serve the round too.
`ifdef FPGA
  (* keep_hierarchy *)
`endif
  rectangle_narrow_key #(.KeyBits(KeyBits), .PortBits(PortBits)) u_schedule (
    .running_i (running),
    .word_i    (key_i),
    .constant_i(constant),
    .key_i     ({round_key, rest}),
    .key_o     ({next_key, next_rest})
  );

  rectangle_rows u_key (
    .clk_i,
    .enable_i(data_ready_o || round_ends),
    .rows_i  (next_key),
    .rows_o  (round_key)
  );

  rectangle_rows #(.Rows(RestBits / 16)) u_rest (
    .clk_i,
    .enable_i(!running || round_ends),
    .rows_i  (next_rest),
    .rows_o  (rest)
  );

  // State

  logic [63:0] state, state_next, state_in;

  if (Sliced) begin : g_sliced
    rectangle_slice #(.Columns(4)) u_slice (
      .step_i    (count),
      .state_i   (state),
      .next_key_i(next_key),
      .state_o   (state_next)
    );
  end else begin : g_whole
    rectangle_round u_round (.state_i(state), .next_key_i(next_key), .state_o(state_next));
  end

  rectangle_shift_in #(.Rows(4), .PortBits(PortBits)) u_state_in (
    .rows_i(state),
    .word_i(data_i ^ key_i),
    .rows_o(state_in)
  );

  rectangle_rows u_state (
    .clk_i,
    .enable_i(!loads_rest),
    .rows_i  (running ? state_next : state_in),
    .rows_o  (state)
  );

  assign result_o = state[63-:PortBits];

`ifdef TEACH
  rectangle_teach_steps u_teach (
    .clk_i,
    .rst_i,
    .busy_i    (running),
    .starts_i  (count == '0),
    .ends_i    (round_ends),
    .last_i    (last_round),
    .state_i   (state),
    .next_i    (state_next),
    .key_i     (round_key),
    .next_key_i(next_key)
  );
`endif

`ifndef SYNTHESIS
  lockstep_rules #(
    .KeyWords (KeyBits / PortBits),
    .DataWords(64 / PortBits),
    .DataFirst(0)
  ) u_rules (.*);
`endif

endmodule
