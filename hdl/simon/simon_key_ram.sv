// The key schedule with a RAM for all round keys, after Wetzels and Bokslag 2016, section 3.3.
//
// A write stores the oldest word of the window and steps the schedule, so writes to addresses
// 0, 1, 2 ... expand a key. The RAM has one port with a register at its output, like an FPGA's
// block RAM: the word read in one cycle shows in the next.
module simon_key_ram #(
  parameter  int WordBits     = 32,
  parameter  int KeyWords     = 4,
  parameter  bit WriteThrough = 1'b0,  // a word that is written shows at the output too
  localparam int Rounds       = simon_pkg::rounds(WordBits, KeyWords),
  localparam int AddressBits  = $clog2(Rounds)
) (
  input  logic                         clk_i,
  input  logic                         load_i,     // the window takes key_i instead of a step
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         write_i,    // wins over read_i
  input  logic                         read_i,
  input  logic [AddressBits-1:0]       address_i,
  output logic [WordBits-1:0]          cached_o,   // the oldest word of the window
  output logic [WordBits-1:0]          stored_o    // the RAM's output register
);

  logic z;

  simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords)) u_z (.step_i(address_i), .z_o(z));

  simon_key_window #(.WordBits(WordBits), .KeyWords(KeyWords)) u_window (
    .clk_i,
    .load_i,
    .step_i  (write_i),
    .key_i,
    .z_i     (z),
    .oldest_o(cached_o)
  );

  // The paper's flip-flop counts leave no room for the keys or the output register.
  (* ram_style = "block" *)
  logic [WordBits-1:0] ram_q[Rounds];
  logic [WordBits-1:0] stored_q;

  always_ff @(posedge clk_i) begin
    if (write_i) begin
      ram_q[address_i] <= cached_o;
      if (WriteThrough) stored_q <= cached_o;
    end else if (read_i) begin
      stored_q <= ram_q[address_i];
    end
  end

  assign stored_o = stored_q;

`ifdef TEACH
  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (write_i),
    .done_i    (8'(address_i) < 8'(Rounds - KeyWords)),
    .step_i    (8'(address_i)),
    .constant_i(u_window.u_step.constant)
  );
`endif

endmodule
