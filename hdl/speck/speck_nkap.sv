// Non-key-agile SPECK pipeline: the rounds are unrolled, the key schedule is not.
// After Beaulieu et al. 2014, section 6.1, and "nkap" in Table 2. Encrypts only.
//
// One key schedule fills a register in every stage with its round key. One block can then enter
// in every cycle, but a new key has to wait for the pipeline to drain, and be expanded in turn.
module speck_nkap #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4
) (
  input  logic                         clk_i,
  input  logic                         rst_i,
  input  logic                         key_valid_i,
  output logic                         key_ready_o,
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         data_valid_i,
  output logic                         data_ready_o,
  input  logic [2*WordBits-1:0]        data_i,
  output logic                         result_valid_o,
  output logic [2*WordBits-1:0]        result_o
);

  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);
  localparam int StepBits = $clog2(Rounds);

  require #(.Holds(Rounds != 0), .Message("SPECK has no such size")) u_size ();

  // Control

  logic                load, expanding;
  logic [StepBits-1:0] step;

  pipe_key_control #(.Rounds(Rounds)) u_control (
    .again_i    (1'b0),
    .load_o     (load),
    .expanding_o(expanding),
    .step_o     (step),
    .*
  );

  // Key schedule

  // Word 0 is k, the next round key; the others are the queue of l.
  logic [WordBits-1:0] round_key, l_next, k_next;

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q, k_d, stepped;

    if (w == 0) begin : g_k
      assign stepped = k_next;
    end else if (w == KeyWords - 1) begin : g_newest
      assign stepped = l_next;
    end else begin : g_older
      assign stepped = g_word[w+1].k_q;
    end

    assign k_d = load ? key_i[w*WordBits+:WordBits] : stepped;
    always_ff @(posedge clk_i) if (load || expanding) k_q <= k_d;
  end

  assign round_key = g_word[0].k_q;

  speck_round #(.WordBits(WordBits)) u_key_step (
    .x_i  (g_word[1].k_q),
    .y_i  (round_key),
    .key_i(WordBits'(step)),
    .x_o  (l_next),
    .y_o  (k_next)
  );

  // Stages

  simon_speck_stages #(.Speck(1'b1), .WordBits(WordBits), .Rounds(Rounds)) u_stages (
    .clk_i,
    .push_i     (expanding),
    .round_key_i(round_key),
    .block_i    (data_i),
    .block_o    (result_o)
  );

`ifdef TEACH
  assign u_stages.teach_busy    = u_control.busy;
  assign u_stages.teach_block   = u_control.u_valid.teach_block;
  assign u_stages.teach_swapped = 1'b0;

  key_probe #(.ConstantBits(StepBits)) u_key_probe (
    .busy_i    (expanding),
    .done_i    (8'(step) < 8'(Rounds - 1)),
    .step_i    (8'(step)),
    .constant_i(step)
  );
`endif

`ifndef SYNTHESIS
  kept_key_rules u_rules (.direction_i(1'b0), .*);
`endif

endmodule
