// Moves a key and then a block from the streams into data RAM, lets the program run, and sends
// the block's bytes out again as the result. One byte moves in each cycle, lowest address first.
module softcore_loader #(
  parameter int AddressBits = 6,
  parameter int KeyAt       = 16,
  parameter int KeyBytes    = 16,
  parameter int BlockAt     = 0,
  parameter int BlockBytes  = 16
) (
  input  logic                   clk_i,
  input  logic                   rst_i,
  input  logic                   key_valid_i,
  output logic                   key_ready_o,
  input  logic                   data_valid_i,
  output logic                   data_ready_o,
  output logic                   result_valid_o,
  output logic                   starts_o,  // the cycle before the program's first
  output logic                   run_o,
  input  logic                   ends_i,    // the program's last cycle
  output logic [AddressBits-1:0] address_o,
  output logic                   write_o
);

  localparam logic [AddressBits-1:0] KeyEnd = AddressBits'(KeyAt + KeyBytes - 1);
  localparam logic [AddressBits-1:0] BlockEnd = AddressBits'(BlockAt + BlockBytes - 1);

  typedef enum logic [1:0] {KEY, BLOCK, RUN, RESULT} phase_e;

  phase_e                 phase_q;
  logic [AddressBits-1:0] address_q;
  logic                   moves, last;

  assign key_ready_o    = phase_q == KEY;
  assign data_ready_o   = phase_q == BLOCK;
  assign run_o          = phase_q == RUN;
  assign result_valid_o = phase_q == RESULT;

  assign address_o = address_q;
  assign write_o   = key_valid_i && key_ready_o || data_valid_i && data_ready_o;
  assign moves     = write_o || result_valid_o;
  assign last      = address_q == (key_ready_o ? KeyEnd : BlockEnd);
  assign starts_o  = data_valid_i && data_ready_o && last;

  always_ff @(posedge clk_i) begin
    if (rst_i || (result_valid_o && last)) begin
      phase_q   <= KEY;
      address_q <= AddressBits'(KeyAt);
    end else if (write_o && last) begin
      if (data_ready_o) phase_q <= RUN;
      else phase_q <= BLOCK;
      address_q <= AddressBits'(BlockAt);
    end else if (moves) begin
      address_q <= address_q + 1'b1;
    end else if (ends_i) begin
      phase_q <= RESULT;
    end
  end

endmodule
