// Serial SIMON: Bits bits of a round in each cycle. Encrypts only.
// After Beaulieu et al. 2014, section 5 and Table 1.
//
// Words go in and out low digit first, y before x. The block loads beside the last two key words,
// and the ciphertext leaves as the last two rounds compute it. The registers have no enable, so a
// transfer cannot pause, and the key comes again with every block.
module simon_serial #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter int Bits     = 1
) (
  input  logic            clk_i,
  input  logic            rst_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic            key_valid_i,  // the key keeps step with the data, so one valid is enough
  /* verilator lint_on UNUSEDSIGNAL */
  output logic            key_ready_o,
  input  logic [Bits-1:0] key_i,
  input  logic            data_valid_i,
  output logic            data_ready_o,
  input  logic [Bits-1:0] data_i,
  output logic            result_valid_o,
  output logic [Bits-1:0] result_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int Digits = WordBits / Bits;
  localparam bit CountsLoad = KeyWords == 2;

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();
  require #(
    .Holds  (Digits * Bits == WordBits && Digits >= 2),
    .Message("Bits must divide a word into two digits or more")
  ) u_legal ();

  // Control

  logic       run, count, z;
  logic [7:0] data_wrap;
  logic [3:0] key_wrap;

  /* verilator lint_off PINCONNECTEMPTY */
  simon_lfsr_control #(
    .WordBits(WordBits), .KeyWords(KeyWords), .Digits(Digits), .CountsLoad(CountsLoad)
  ) u_control (
    .clk_i,
    .rst_i,
    .data_valid_i,
    .last_digit_i(key_wrap[0]),
    .count_o     (count),
    .run_o       (run),
    .odd_o       (),
    .output_o    (result_valid_o),
    .z_o         (z)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  simon_serial_digits #(.Digits(Digits), .Bits(Bits), .FastStop(CountsLoad)) u_digits (
    .clk_i,
    .count_i    (count),
    .data_wrap_o(data_wrap),
    .key_wrap_o (key_wrap)
  );

  assign key_ready_o  = !run;
  assign data_ready_o = !run;

  // c ^ z is all ones, but for a zero in bit 1 and z in bit 0.

  logic [Bits-1:0] constant, round_key;

  if (Bits == 1) begin : g_one_bit
    assign constant = !data_wrap[6] || data_wrap[7] && z;
  end else begin : g_wider
    assign constant = data_wrap[7] ? ~(Bits'({1'b1, !z})) : '1;
  end

  simon_serial_key #(.WordBits(WordBits), .KeyWords(KeyWords), .Bits(Bits)) u_key (
    .clk_i,
    .run_i     (run),
    .wrap_i    (key_wrap),
    .key_i,
    .constant_i(constant),
    .oldest_o  (round_key)
  );

  simon_serial_round #(.WordBits(WordBits), .Bits(Bits)) u_round (
    .clk_i,
    .run_i (run),
    .wrap_i(data_wrap),
    .data_i,
    .key_i (round_key),
    .new_o (result_o)
  );

`ifdef TEACH
  simon_serial_teach #(.WordBits(WordBits), .KeyWords(KeyWords), .Bits(Bits)) u_teach (
    .clk_i,
    .rst_i,
    .run_i     (run),
    .load_i    (key_valid_i && key_ready_o),
    .x_i       (u_round.x_digit),
    .y_i       (u_round.y_digit),
    .new_i     (result_o),
    .key_i     (round_key),
    .constant_i(constant)
  );
`endif

`ifndef SYNTHESIS
  lockstep_rules #(
    .KeyWords  (KeyWords * Digits),
    .DataWords (2 * Digits),
    .DataFirst ((KeyWords - 2) * Digits),
    .QuietReset(!CountsLoad)
  ) u_rules (.*);
`endif

endmodule
