declare module '*?truetype' {
  const base64: string;
  export default base64;
}
