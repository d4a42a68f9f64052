// Serial SPECK: Bits bits (a digit) in each cycle. Encrypts only.
// After Beaulieu et al. 2014, sections 6.2 to 6.4, which describe one bit per cycle.
//
// Words come low digit first: the key as l0, l1 ... and then k0, with x and y beside its last
// two words. The rounds use the key up, so it comes again with every block. The result, x and
// then y, leaves as the last round computes it.
module speck_serial #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter int Bits     = 1
) (
  input  logic            clk_i,
  input  logic            rst_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic            key_valid_i,  // not needed: the data tells where the key ends
  /* verilator lint_on UNUSEDSIGNAL */
  output logic            key_ready_o,
  input  logic [Bits-1:0] key_i,
  input  logic            data_valid_i,
  output logic            data_ready_o,
  input  logic [Bits-1:0] data_i,
  output logic            result_valid_o,
  output logic [Bits-1:0] result_o
);

  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);

  require #(.Holds(Rounds != 0), .Message("SPECK has no such size")) u_size ();
  require #(
    .Holds  (WordBits % Bits == 0 && Bits < WordBits),
    .Message("Bits must divide a word into two digits or more")
  ) u_legal ();

  logic            run, add, half_ends;
  logic [4:0]      hold;
  logic [Bits-1:0] constant, y_digit, k_digit, l_digit;

  speck_serial_control #(.WordBits(WordBits), .KeyWords(KeyWords), .Bits(Bits)) u_control (
    .clk_i,
    .rst_i,
    .data_valid_i,
    .run_o       (run),
    .add_o       (add),
    .half_ends_o (half_ends),
    .hold_o      (hold),
    .constant_o  (constant),
    .last_round_o(result_valid_o)
  );

  assign key_ready_o  = !run;
  assign data_ready_o = !run;

  speck_serial_round #(.WordBits(WordBits), .Bits(Bits)) u_round (
    .clk_i,
    .run_i   (run),
    .add_i   (add),
    .last_i  (half_ends),
    .hold_i  (hold),
    .word_i  (data_i),
    .key_i   (k_digit),
    .refill_i(y_digit),
    .y_o     (y_digit),
    .new_o   (result_o)
  );

  // The key schedule is the same round, with l0 as x, k as y and the round number as its key.
  /* verilator lint_off PINCONNECTEMPTY */
  speck_serial_round #(.WordBits(WordBits), .Bits(Bits)) u_key_step (
    .clk_i,
    .run_i   (run),
    .add_i   (add),
    .last_i  (half_ends),
    .hold_i  (hold),
    .word_i  (key_i),
    .key_i   (constant),
    .refill_i(l_digit),
    .y_o     (k_digit),
    .new_o   ()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  // The other words of l wait in a queue that moves up in the xor half. In the add half each
  // turns once round on itself, which needs fewer gates than standing still.
  for (genvar w = 1; w < KeyWords - 1; w++) begin : g_queue
    logic [WordBits-1:0] l_q;
    logic [Bits-1:0]     behind, head, tail;

    if (w == KeyWords - 2) begin : g_last
      assign behind = k_digit;
    end else begin : g_inner
      assign behind = g_queue[w+1].head;
    end

    assign head = l_q[Bits-1:0];
    assign tail = run && add ? head : behind;
    always_ff @(posedge clk_i) l_q <= {tail, l_q[WordBits-1:Bits]};
  end

  if (KeyWords > 2) begin : g_queued
    assign l_digit = g_queue[1].head;
  end else begin : g_direct
    assign l_digit = k_digit;
  end

`ifdef TEACH
  speck_serial_teach #(.WordBits(WordBits), .Rounds(Rounds)) u_teach (
    .clk_i,
    .rst_i,
    .busy_i (run),
    .first_i(add && u_control.digit_q == '0),
    .last_i (u_control.round_ends),
    .round_i(8'(u_control.round_q)),
    .state_i({u_round.x_q, u_round.y_q}),
    .next_i ({u_round.x_d, u_round.y_d}),
    .key_i  (u_key_step.y_q)
  );
`endif

`ifndef SYNTHESIS
  lockstep_rules #(
    .KeyWords (KeyWords * WordBits / Bits),
    .DataWords(2 * WordBits / Bits),
    .DataFirst((KeyWords - 2) * WordBits / Bits)
  ) u_rules (.*);
`endif

endmodule
