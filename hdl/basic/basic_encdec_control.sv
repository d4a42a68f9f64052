// The control of every basic core that also decrypts. It encrypts as basic_control does.
//
// Decryption needs the last round key first. So the core takes the key alone and runs its schedule
// forward, while the block waits at the port. Then it takes the block, and the schedule runs back
// beside the rounds. That nearly doubles the cycles, but no register holds a second key or waits.
module basic_encdec_control #(
  parameter int                   CountBits = 6,
  parameter logic [CountBits-1:0] First     = '0,  // the counts of the first and the last round
  parameter logic [CountBits-1:0] Last      = '1,
  parameter logic [CountBits-1:0] Turn      = '1,  // the count that ends the forward run of the key
  parameter logic [CountBits-1:0] BackFirst = '1,  // First and Last in decryption
  parameter logic [CountBits-1:0] BackLast  = '0
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 key_valid_i,
  output logic                 key_ready_o,
  input  logic                 data_valid_i,
  output logic                 data_ready_o,
  input  logic                 decrypt_i,
  output logic                 result_valid_o,
  output logic                 busy_o,          // a round runs; otherwise the state loads
  output logic                 stepping_o,      // the schedule runs; otherwise the key loads
  output logic                 backward_o,      // from a decryption's first round to its result
  output logic [CountBits-1:0] count_o
);

  logic                 busy_q, expanding_q, backward_q, done_q, start, turn, last;
  logic [CountBits-1:0] count_q;

  assign stepping_o     = busy_q || expanding_q;
  assign key_ready_o    = !stepping_o && data_valid_i;
  assign data_ready_o   = !stepping_o && key_valid_i && !decrypt_i || turn;
  assign result_valid_o = done_q;
  assign busy_o         = busy_q;
  assign backward_o     = backward_q;
  assign count_o        = count_q;

  assign start = !stepping_o && key_valid_i && data_valid_i;
  assign turn  = expanding_q && count_q == Turn;
  assign last  = busy_q && count_q == (backward_q ? BackLast : Last);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      expanding_q <= 1'b0;
      busy_q      <= 1'b0;
      done_q      <= 1'b0;
    end else begin
      expanding_q <= start && decrypt_i || expanding_q && !turn;
      busy_q      <= start && !decrypt_i || turn || busy_q && !last;
      done_q      <= last;
    end
    backward_q <= turn || backward_q && busy_q;

    if (!stepping_o) count_q <= First;
    else if (turn) count_q <= BackFirst;
    else if (backward_q) count_q <= count_q - 1'b1;
    else count_q <= count_q + 1'b1;
  end

`ifdef TEACH
  logic [7:0] teach_block, teach_round;

  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(last), .count_o(teach_block));
  teach_counter u_teach_round (.clk_i, .rst_i(!busy_q), .event_i(1'b1), .count_o(teach_round));
`endif

`ifndef SYNTHESIS
  waiting_block_rules u_rules (.*);
`endif

endmodule
