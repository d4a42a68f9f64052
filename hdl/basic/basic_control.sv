// The control of every basic core. The rounds use the key up, so it comes again with every block.
// A block takes one cycle to load and one for each round; its result shows while the next loads.
//
// Any sequence that does not repeat can count rounds. So the core says what follows a count, and a
// cipher whose round constants come from a shift register needs no counter beside it.
module basic_control #(
  parameter int                   CountBits = 6,
  parameter logic [CountBits-1:0] First     = '0,  // the counts of the first and the last round
  parameter logic [CountBits-1:0] Last      = '1
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 key_valid_i,
  output logic                 key_ready_o,
  input  logic                 data_valid_i,
  output logic                 data_ready_o,
  output logic                 result_valid_o,
  output logic                 busy_o,          // a round runs; otherwise the registers load
  output logic [CountBits-1:0] count_o,
  input  logic [CountBits-1:0] next_count_i
);

  logic                 busy_q, done_q, start, last;
  logic [CountBits-1:0] count_q;

  // A block and its key move together.
  assign key_ready_o    = !busy_q && data_valid_i;
  assign data_ready_o   = !busy_q && key_valid_i;
  assign result_valid_o = done_q;
  assign busy_o         = busy_q;
  assign count_o        = count_q;

  assign start = !busy_q && key_valid_i && data_valid_i;
  assign last  = busy_q && count_q == Last;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      busy_q <= 1'b0;
      done_q <= 1'b0;
    end else begin
      busy_q <= start || busy_q && !last;
      done_q <= last;
    end
    count_q <= busy_q ? next_count_i : First;
  end

`ifdef TEACH
  logic [7:0] teach_block, teach_round;

  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(last), .count_o(teach_block));
  teach_counter u_teach_round (.clk_i, .rst_i(!busy_q), .event_i(1'b1), .count_o(teach_round));
`endif

endmodule
