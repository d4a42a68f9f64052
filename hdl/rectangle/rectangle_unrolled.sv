// RECTANGLE with five rounds in a row and its round keys in ROM. Encrypts only.
// After Shrivastava and Acharya 2019, A7.
//
// The key is fixed when the hardware is built: there is no key schedule, and the key port is not
// used. So the same circuit serves both key sizes.
//
// A block passes through the rounds five times. In the last pass its result shows at their end,
// and the register is free to take the next block.
module rectangle_unrolled #(
  parameter int KeyBits = 80
) (
  input  logic               clk_i,
  input  logic               rst_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic               key_valid_i,
  output logic               key_ready_o,
  input  logic [KeyBits-1:0] key_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic               data_valid_i,
  output logic               data_ready_o,
  input  logic [63:0]        data_i,
  output logic               result_valid_o,
  output logic [63:0]        result_o
);

  localparam int Units = 5;
  localparam int Passes = rectangle_pkg::Rounds / Units;

  /* verilator lint_off UNDRIVEN */
  logic [63:0] key_rom[rectangle_pkg::Rounds+1];
  /* verilator lint_on UNDRIVEN */

`ifndef ROMS_PRELOADED
  initial $readmemh("key_rom.hex", key_rom);
`endif

  // Control

  typedef enum logic [2:0] {PASS0, PASS1, PASS2, PASS3, PASS4, IDLE} phase_e;

  phase_e phase_q;

  assign key_ready_o    = 1'b0;
  assign data_ready_o   = phase_q == PASS4 || phase_q == IDLE;
  assign result_valid_o = phase_q == PASS4;

  always_ff @(posedge clk_i) begin
    if (rst_i) phase_q <= IDLE;
    else begin
      case (phase_q)
        PASS0:   phase_q <= PASS1;
        PASS1:   phase_q <= PASS2;
        PASS2:   phase_q <= PASS3;
        PASS3:   phase_q <= PASS4;
        default: if (data_valid_i) phase_q <= PASS0; else phase_q <= IDLE;
      endcase
    end
  end

  // Rounds

  logic [63:0] state, loaded;

  for (genvar u = 0; u < Units; u++) begin : g_unit
    logic [63:0] entering, next_key, leaving;

    if (u == 0) begin : g_first
      assign entering = state;
    end else begin : g_chained
      assign entering = g_unit[u-1].leaving;
    end

    // A unit only ever reads five of the words, so it needs no arithmetic on addresses.
    always_comb begin
      next_key = key_rom[Units*(Passes-1)+u+1];
      for (int pass = 0; pass < Passes - 1; pass++) begin
        if (phase_q == 3'(pass)) next_key = key_rom[Units*pass+u+1];
      end
    end

    // Mapped on its own, a round is one LUT for each bit. Across rounds, synthesis spends LUTs on
    // speed.
`ifdef FPGA
    (* keep_hierarchy *)
`endif
    rectangle_round u_round (.state_i(entering), .next_key_i(next_key), .state_o(leaving));
  end

  always_comb loaded = data_i ^ key_rom[0];

  assign result_o = g_unit[Units-1].leaving;

  rectangle_rows u_state (
    .clk_i,
    .enable_i(1'b1),
    .rows_i  (data_ready_o ? loaded : result_o),
    .rows_o  (state)
  );

`ifdef TEACH
  logic [63:0]         teach_key;  // the key that the register's state has in it
  logic [64*Units-1:0] teach_mixed, teach_keys, teach_after;

  always_ff @(posedge clk_i) begin
    teach_key <= rst_i || data_ready_o ? key_rom[0] : g_unit[Units-1].next_key;
  end

  assign teach_keys[63:0] = teach_key;

  for (genvar u = 0; u < Units; u++) begin : g_teach
    assign teach_mixed[64*u+:64] = g_unit[u].entering;
    assign teach_after[64*u+:64] = g_unit[u].u_round.shifted;
    if (u > 0) begin : g_key
      assign teach_keys[64*u+:64] = g_unit[u-1].next_key;
    end
  end

  rectangle_teach #(.Units(Units)) u_teach (
    .clk_i,
    .rst_i,
    .busy_i     (phase_q != IDLE),
    .done_i     (phase_q != IDLE),
    .mixed_i    (teach_mixed),
    .key_i      (teach_keys),
    .after_i    (teach_after),
    .final_i    (result_valid_o),
    .final_key_i(g_unit[Units-1].next_key),
    .result_i   (result_o)
  );
`endif

endmodule
