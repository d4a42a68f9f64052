// The six-state machine of Shrivastava and Acharya 2019, figure 4, with its counter.
//
// LD0 loads the block and the first round key, LD1 the rest of the key, ENC runs the rounds and ULD
// unloads the result. The paper's cycle counts leave no cycle for BOOT or IDLE, so here BOOT
// follows only a reset, and IDLE takes the first word itself.
module rectangle_narrow_control #(
  parameter  int BlockWords = 8,
  parameter  int RestWords  = 2,     // of the key, after its first 64 bits
  parameter  bit Sliced     = 1'b0,  // a round takes BlockWords cycles, not one
  localparam int CountBits  = $clog2(BlockWords)
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 start_i,
  input  logic                 last_round_i,
  output logic                 loads_block_o,
  output logic                 loads_rest_o,
  output logic                 running_o,
  output logic                 round_ends_o,
  output logic                 unloads_o,
  output logic [CountBits-1:0] count_o
);

  typedef enum logic [2:0] {BOOT, IDLE, LD0, LD1, ENC, ULD} phase_e;

  phase_e               phase_q;
  logic [CountBits-1:0] count_q;
  logic                 wraps, loaded, counts;

  assign loads_block_o = phase_q == IDLE || phase_q == LD0;
  assign loads_rest_o  = phase_q == LD1;
  assign running_o     = phase_q == ENC;
  assign round_ends_o  = running_o && (!Sliced || wraps);
  assign unloads_o     = phase_q == ULD;
  assign count_o       = count_q;

  assign wraps  = &count_q;
  assign loaded = count_q == CountBits'(RestWords - 1);

  always_comb begin
    case (phase_q)
      BOOT:    counts = 1'b0;
      IDLE:    counts = start_i;
      LD1:     counts = !loaded;
      ENC:     counts = Sliced;
      default: counts = 1'b1;
    endcase
  end

  always_ff @(posedge clk_i) begin
    count_q <= counts ? count_q + 1'b1 : '0;

    if (rst_i) phase_q <= BOOT;
    else begin
      case (phase_q)
        IDLE:    if (start_i) phase_q <= LD0;
        LD0:     if (wraps) phase_q <= LD1;
        LD1:     if (loaded) phase_q <= ENC;
        ENC:     if (round_ends_o && last_round_i) phase_q <= ULD;
        ULD:     if (wraps) phase_q <= IDLE;
        default: phase_q <= IDLE;
      endcase
    end
  end

endmodule
