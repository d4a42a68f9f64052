// Bit-serial SIMON 64/128 that encrypts and decrypts, both from the cipher key, with no key RAM.
// RoundScope's own design, after the encrypting core of Beaulieu et al. 2014 (simon_serial).
//
// Decryption is encryption with the block's halves exchanged and the round keys in reverse. So the
// key schedule first runs forwards to its end, and then backwards beside the rounds. Meanwhile the
// block goes round its shift register, which exchanges its halves with every word that passes.
//
// The ports are those of simon_serial: low bit first, y before x, the block beside the last two key
// words. A transfer cannot pause, and the key comes again with every block.
module simon_serial_encdec (
  input  logic clk_i,
  input  logic rst_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic key_valid_i,  // the key keeps step with the data, so one valid is enough
  /* verilator lint_on UNUSEDSIGNAL */
  output logic key_ready_o,
  input  logic key_i,
  input  logic data_valid_i,
  output logic data_ready_o,
  input  logic data_i,
  input  logic decrypt_i,
  output logic result_valid_o,
  output logic result_o
);

  localparam int WordBits = 32;

  logic       run, waiting, backwards, z, constant, round_key;
  logic [7:0] data_wrap;
  logic [3:0] key_wrap;

  simon_serial_encdec_control u_control (
    .clk_i,
    .rst_i,
    .data_valid_i,
    .decrypt_i,
    .last_digit_i(key_wrap[0]),
    .run_o       (run),
    .waiting_o   (waiting),
    .backwards_o (backwards),
    .output_o    (result_valid_o),
    .z_o         (z)
  );

  simon_serial_digits #(.Digits(WordBits), .Bits(1)) u_digits (
    .clk_i,
    .count_i    (run),
    .data_wrap_o(data_wrap),
    .key_wrap_o (key_wrap)
  );

  assign key_ready_o  = !run;
  assign data_ready_o = !run;

  // c ^ z is all ones, but for a zero in bit 1 and z in bit 0.
  assign constant = !data_wrap[6] || data_wrap[7] && z;

  simon_serial_encdec_key #(.WordBits(WordBits)) u_key (
    .clk_i,
    .run_i      (run),
    .backwards_i(backwards),
    .wrap_i     (key_wrap),
    .key_i,
    .constant_i (constant),
    .round_key_o(round_key)
  );

  simon_serial_encdec_round #(.WordBits(WordBits)) u_round (
    .clk_i,
    .run_i    (run),
    .waiting_i(waiting),
    .wrap_i   (data_wrap),
    .data_i,
    .key_i    (round_key),
    .new_o    (result_o)
  );

`ifdef TEACH
  simon_serial_encdec_teach #(.WordBits(WordBits)) u_teach (
    .clk_i,
    .rst_i,
    .load_i     (key_valid_i && key_ready_o),
    .run_i      (run),
    .waiting_i  (waiting),
    .backwards_i(backwards),
    .done_i     (u_control.done),
    .x_i        (u_round.x_digit),
    .y_i        (u_round.y_digit),
    .new_i      (result_o),
    .key_i      (round_key),
    .constant_i (constant)
  );
`endif

`ifndef SYNTHESIS
  lockstep_rules #(
    .KeyWords (4 * WordBits),
    .DataWords(2 * WordBits),
    .DataFirst(2 * WordBits)
  ) u_rules (.*);
`endif

endmodule
