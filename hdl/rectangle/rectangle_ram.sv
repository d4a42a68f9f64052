// RECTANGLE-80 with its state and key in block RAM. Encrypts only.
// After Shrivastava and Acharya 2019: A5 has its S-boxes in logic, and A6 in block RAM too.
//
// A round takes two cycles. A5 computes and writes in the first, and reads back in the second.
// A6 looks the S-boxes up in the first, and in the second writes through to the RAMs' outputs.
// The paper loads through multiplexers; we use each RAM's second port, which costs no logic.
//
// The key comes again with every block. A result shows while the next block loads.
//
// A5 keeps the paper's two cycles, though a RAM that writes through would need only one.
module rectangle_ram #(
  parameter bit SboxesInRam = 1'b0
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

  typedef enum logic [2:0] {IDLE, FETCH, COMPUTE, REFRESH, RESULT} phase_e;

  phase_e     phase_q;
  logic       free, fetches, refreshes, reads, writes, last_step;
  logic [4:0] constant;

  assign free           = phase_q == IDLE || phase_q == RESULT;
  assign fetches        = phase_q == FETCH;
  assign refreshes      = phase_q == REFRESH;
  assign reads          = fetches || (!SboxesInRam && refreshes);
  assign writes         = phase_q == (SboxesInRam ? REFRESH : COMPUTE);

  // A block and its key move together.
  assign key_ready_o    = free && data_valid_i;
  assign data_ready_o   = free && key_valid_i;
  assign result_valid_o = phase_q == RESULT;

  always_ff @(posedge clk_i) begin
    if (rst_i) phase_q <= IDLE;
    else begin
      case (phase_q)
        FETCH:   phase_q <= COMPUTE;
        COMPUTE: phase_q <= REFRESH;
        REFRESH: if (last_step) phase_q <= RESULT; else phase_q <= COMPUTE;
        default: if (key_valid_i && data_valid_i) phase_q <= FETCH; else phase_q <= IDLE;
      endcase
    end
  end

  rectangle_constant u_constant (
    .clk_i,
    .restart_i (fetches),
    .step_i    (refreshes),
    .constant_o(constant),
    .last_o    (last_step)
  );

  // Memories

  logic [63:0] loaded, state, state_next, round_key;
  logic [79:0] key, key_next;

  rectangle_block_ram #(.Rows(4), .WriteThrough(SboxesInRam)) u_state (
    .clk_i,
    .loaded_i (loaded),
    .fetch_i  (fetches),
    .read_i   (reads),
    .write_i  (writes),
    .written_i(state_next),
    .stored_o (state)
  );

  rectangle_block_ram #(.Rows(5), .WriteThrough(SboxesInRam)) u_key (
    .clk_i,
    .loaded_i (key_i),
    .fetch_i  (fetches),
    .read_i   (reads),
    .write_i  (writes),
    .written_i(key_next),
    .stored_o (key)
  );

  assign round_key = key[79-:64];

  // Rounds and key steps

  if (SboxesInRam) begin : g_tables
    logic [63:0] mixed, substituted, key_columns;
    logic [79:0] key_substituted;

    assign loaded     = data_i;
    assign mixed      = state ^ round_key;
    assign state_next = rectangle_pkg::shift_row(substituted);
    assign result_o   = mixed;  // the same XORs add the final key

    rectangle_sbox_ram #(.Columns(16)) u_sboxes (.clk_i, .state_i(mixed), .state_o(substituted));
    rectangle_sbox_ram #(.Columns(4)) u_key_sboxes (
      .clk_i, .state_i(round_key), .state_o(key_columns)
    );

    assign key_substituted = {rectangle_pkg::with_columns(round_key, key_columns, 4), key[15:0]};

    rectangle_key_mix #(.KeyBits(80)) u_mix (
      .key_i     (key_substituted),
      .constant_i(constant),
      .key_o     (key_next)
    );

`ifdef TEACH
    rectangle_teach u_teach (
      .clk_i,
      .rst_i,
      .busy_i     (!free),
      .done_i     (writes),
      .mixed_i    (mixed),
      .key_i      (round_key),
      .after_i    (state_next),
      .final_i    (result_valid_o),
      .final_key_i(round_key),
      .result_i   (result_o)
    );
`endif
  end else begin : g_logic
    // A pass ends with a key addition, as in rectangle_round, and the first pass does only that. It
    // skips the S-boxes, and the block is loaded with its rows rotated back to cancel ShiftRow.
    logic        first_q;
    logic [63:0] substituted, shifted;

    always_ff @(posedge clk_i) first_q <= fetches;

    assign loaded      = rectangle_pkg::unshift_row(data_i);
    assign substituted = first_q ? state : rectangle_pkg::sub_column(state);
    assign shifted     = rectangle_pkg::shift_row(substituted);
    assign state_next  = shifted ^ round_key;
    assign result_o    = state_next;

    rectangle_key_step #(.KeyBits(80)) u_key_step (
      .key_i(key), .constant_i(constant), .key_o(key_next)
    );

`ifdef TEACH
    logic [63:0] teach_key;  // the key that the stored state has in it

    always_ff @(posedge clk_i) if (writes) teach_key <= round_key;

    rectangle_teach u_teach (
      .clk_i,
      .rst_i,
      .busy_i     (phase_q != IDLE),
      .done_i     ((writes && !first_q) || result_valid_o),
      .mixed_i    (state),
      .key_i      (teach_key),
      .after_i    (shifted),
      .final_i    (result_valid_o),
      .final_key_i(round_key),
      .result_i   (result_o)
    );
`endif
  end

endmodule
