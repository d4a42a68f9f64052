// Non-key-agile SIMON pipeline: the rounds are unrolled, the key schedule is not.
// After Beaulieu et al. 2014, section 4, and "nkap" in Table 2. Encrypts only.
//
// One key schedule fills a register in every stage with its round key. One block can then enter
// in every cycle, but a new key has to wait for the pipeline to drain, and be expanded in turn.
module simon_nkap #(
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

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int StepBits = $clog2(Rounds);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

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

  logic [WordBits-1:0] round_key;
  logic                z;

  simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords)) u_z (.step_i(step), .z_o(z));

  simon_key_window #(.WordBits(WordBits), .KeyWords(KeyWords)) u_window (
    .clk_i,
    .load_i  (load),
    .step_i  (expanding),
    .key_i,
    .z_i     (z),
    .oldest_o(round_key)
  );

  // Stages

  simon_speck_stages #(.Speck(1'b0), .WordBits(WordBits), .Rounds(Rounds)) u_stages (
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

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (expanding),
    .done_i    (8'(step) < 8'(Rounds - KeyWords)),
    .step_i    (8'(step)),
    .constant_i(u_window.u_step.constant)
  );
`endif

`ifndef SYNTHESIS
  kept_key_rules u_rules (.direction_i(1'b0), .*);
`endif

endmodule
