// Non-key-agile SIMON pipeline that also decrypts. For keys of two words.
// Beaulieu et al. 2014 sketch it in section 4, but did not build it.
//
// To decrypt, the stages need the round keys in reverse. With two key words, the key step undoes
// itself once they are exchanged. So the schedule steps forward to the end, turns its words round,
// and steps back to the start, storing each key that it recovers. The direction therefore belongs
// to the key. The paper leaves the exchange of a block's halves to the user; here it is inside.
//
// That exchange costs two multiplexers for each bit of the block. From a new key to the first
// result takes the paper's 2 Rounds + 1 clock edges, or 3 Rounds + 1 to decrypt.
module simon_nkap_decrypt #(
  parameter int WordBits = 64,
  parameter int KeyWords = 2
) (
  input  logic                         clk_i,
  input  logic                         rst_i,
  input  logic                         key_valid_i,
  output logic                         key_ready_o,
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         data_valid_i,
  output logic                         data_ready_o,
  input  logic [2*WordBits-1:0]        data_i,
  input  logic                         decrypt_i,
  output logic                         result_valid_o,
  output logic [2*WordBits-1:0]        result_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int StepBits = $clog2(Rounds);
  localparam logic [StepBits-1:0] LastStep = StepBits'(Rounds - 1);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();
  require #(
    .Holds  (KeyWords == 2),
    .Message("Only a key of two words can be stepped back")
  ) u_legal ();

  // Control

  logic decrypt_q, backwards_q, seeking, turn;

  logic                load, expanding;
  logic [StepBits-1:0] step;

  pipe_key_control #(.Rounds(Rounds)) u_control (
    .again_i    (seeking),
    .load_o     (load),
    .expanding_o(expanding),
    .step_o     (step),
    .*
  );

  assign seeking = decrypt_q && !backwards_q;
  assign turn    = expanding && seeking && step == LastStep;

  always_ff @(posedge clk_i) begin
    if (load) decrypt_q <= decrypt_i;
    backwards_q <= !load && (backwards_q || turn);
  end

  // Key schedule

  logic [WordBits-1:0] k0_q, k1_q, k0_d, k1_d, k0_stepped, fresh, round_key;
  logic [StepBits-1:0] z_index;
  logic                z;

  assign z_index = backwards_q ? LastStep - step : step;

  simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords)) u_z (.step_i(z_index), .z_o(z));

  simon_key_step #(.WordBits(WordBits), .KeyWords(KeyWords)) u_step (
    .oldest_i(k0_q),
    .second_i(k1_q),
    .newest_i(k1_q),
    .z_i     (z),
    .key_o   (fresh)
  );

  // The turn is a step that leaves its two words in the other order: k1 stays, k0 takes the new.
  assign k0_stepped = turn ? fresh : k1_q;
  assign k0_d       = load ? key_i[0+:WordBits] : k0_stepped;
  assign k1_d       = load ? key_i[WordBits+:WordBits] : fresh;

  always_ff @(posedge clk_i) begin
    if (load || expanding) k0_q <= k0_d;
    if (load || (expanding && !turn)) k1_q <= k1_d;
  end

  // At the turn both words lie beyond the last round, so the way back stores the new word.
  assign round_key = backwards_q ? fresh : k0_q;

  // Stages

  logic [2*WordBits-1:0] block_in, block_out;

  simon_swap #(.WordBits(WordBits)) u_swap_in (
    .swap_i(decrypt_q), .block_i(data_i), .block_o(block_in)
  );

  simon_speck_stages #(.Speck(1'b0), .WordBits(WordBits), .Rounds(Rounds)) u_stages (
    .clk_i,
    .push_i     (expanding),
    .round_key_i(round_key),
    .block_i    (block_in),
    .block_o    (block_out)
  );

  simon_swap #(.WordBits(WordBits)) u_swap_out (
    .swap_i(decrypt_q), .block_i(block_out), .block_o(result_o)
  );

`ifdef TEACH
  assign u_stages.teach_busy    = u_control.busy;
  assign u_stages.teach_block   = u_control.u_valid.teach_block;
  assign u_stages.teach_swapped = decrypt_q;

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (expanding),
    .done_i    (8'(z_index) < 8'(Rounds - KeyWords)),
    .step_i    (8'(z_index)),
    .constant_i(u_step.constant)
  );
`endif

`ifndef SYNTHESIS
  kept_key_rules u_rules (.direction_i(decrypt_i), .*);
`endif

endmodule
