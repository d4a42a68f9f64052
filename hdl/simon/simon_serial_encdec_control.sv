// Control of simon_serial_encdec. It follows i, the step of the key schedule, which lasts a word.
//
//   Encrypting  i = 0 up to 43     the rounds; the last two give y and x
//   Decrypting  i = 0 up to 40     the block waits for 41 words: an odd number, so x and y change places
//               i = 40 down to -3  the rounds, with the key k[i+3]; the last gives y
//               i = -4             x leaves, which was ready a word too early
//
// No counter holds i. The LFSR of the z sequence has 31 states, and with one flip-flop for odd and
// even steps it tells 62 steps apart.
module simon_serial_encdec_control (
  input  logic clk_i,
  input  logic rst_i,
  input  logic data_valid_i,
  input  logic decrypt_i,
  input  logic last_digit_i,
  output logic run_o,        // while low, the core loads, or waits to
  output logic waiting_o,    // the block goes round unchanged
  output logic backwards_o,  // the key schedule undoes its steps
  output logic output_o,
  output logic z_o
);

  localparam int Rounds = simon_pkg::rounds(32, 4);
  localparam int ZNumber = simon_pkg::z_number(32, 4);
  localparam int Period = 62;
  localparam logic [4:0] Seed = simon_pkg::lfsr_seed(ZNumber);
  localparam logic [5*31-1:0] States = simon_pkg::lfsr_states(ZNumber, 1);

  logic       idle_q, decrypt_q, backwards_q, odd_q;
  logic [4:0] lfsr_q, lfsr_next, lfsr_previous;

  // What {odd_q, lfsr_q} holds in step i.
  function automatic logic [5:0] step(input int i);
    step = {i % 2 != 0, States[5*((i+Period)%31)+:5]};
  endfunction

  logic [5:0] now;
  logic       seeking, turn, gives_y, gives_x, done, goes_on;

  assign now     = {odd_q, lfsr_q};
  assign seeking = decrypt_q && !backwards_q;
  assign turn    = seeking && now == step(Rounds - 4) && last_digit_i;
  assign gives_y = now == step(Rounds - 2) || now == step(-3);
  assign gives_x = now == step(Rounds - 1) || now == step(-4);
  assign done    = gives_x && last_digit_i;
  assign goes_on = run_o && !done && !rst_i;

  // The next block's data waits for its key to lead, so data_valid_i falls when a load ends.
  assign run_o       = !(idle_q || data_valid_i);
  assign waiting_o   = seeking || backwards_q && gives_x;
  assign backwards_o = backwards_q;
  assign output_o    = run_o && (gives_y || gives_x);
  assign z_o         = lfsr_q[0] ^ odd_q;

  always_ff @(posedge clk_i) begin
    idle_q      <= rst_i || !(data_valid_i || goes_on);
    backwards_q <= goes_on && (backwards_q || turn);
    if (!run_o) decrypt_q <= decrypt_i;
  end

  // Backwards, the feedback is solved for the bit that had left.
  assign lfsr_next     = simon_pkg::lfsr_next(ZNumber, lfsr_q);
  assign lfsr_previous = {lfsr_q[3:0], lfsr_q[4] ^ lfsr_q[2] ^ lfsr_q[1] ^ lfsr_q[0]};

  // At the turn i stays, since the first step back undoes the last step forwards.
  always_ff @(posedge clk_i) begin
    if (!run_o) begin
      odd_q  <= 1'b0;
      lfsr_q <= Seed;
    end else if (last_digit_i && !turn) begin
      odd_q  <= !odd_q;
      lfsr_q <= backwards_q ? lfsr_previous : lfsr_next;
    end
  end

endmodule
