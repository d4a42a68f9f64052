// Control of the masked SIMON cores that take a whole block at once: a cycle to load, and then the
// rounds. The result shows while the next block loads. Nothing here depends on a secret.
module simon_masked_control #(
  parameter int WordBits  = 32,
  parameter int KeyWords  = 4,
  parameter bit TwoCycles = 1'b0  // for each round
) (
  input  logic clk_i,
  input  logic rst_i,
  input  logic key_valid_i,
  output logic key_ready_o,
  input  logic data_valid_i,
  output logic data_ready_o,
  output logic result_valid_o,
  output logic load_o,  // between blocks, the registers follow the ports
  output logic step_o,  // while load_o is low: a round ends with this cycle
  output logic z_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int CountBits = $clog2(Rounds);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

  logic                 busy_q, done_q;
  logic [CountBits-1:0] round_q;
  logic                 start, last;

  // A block and its key move together.
  assign key_ready_o    = !busy_q && data_valid_i;
  assign data_ready_o   = !busy_q && key_valid_i;
  assign result_valid_o = done_q;
  assign load_o         = !busy_q;

  if (TwoCycles) begin : g_two_cycles
    logic second_q;
    always_ff @(posedge clk_i) second_q <= busy_q && !second_q;
    assign step_o = second_q;
  end else begin : g_one_cycle
    assign step_o = 1'b1;
  end

  assign start = key_valid_i && data_valid_i;
  assign last  = busy_q && step_o && round_q == CountBits'(Rounds - 1);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      busy_q <= 1'b0;
      done_q <= 1'b0;
    end else begin
      busy_q <= busy_q ? !last : start;
      done_q <= last;
    end
    round_q <= busy_q ? round_q + CountBits'(step_o) : '0;
  end

  simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords)) u_z (.step_i(round_q), .z_o);

endmodule
